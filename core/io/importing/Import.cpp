#include "core/io/importing/Import.h"

#include "core/io/text/Text.h"
#include "core/model/AssetType.h"
#include "core/model/Names.h"

#include <QFileInfo>
#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace dryfire {
namespace {

std::string assetNameOf(const std::string &packagePath)
{
    const std::string name = packagePath.substr(packagePath.rfind('/') + 1);
    return name.empty() ? packagePath : name;
}

class Importer
{
public:
    Importer(Project &project, const ImportScan &scan)
        : m_project(project)
        , m_scan(scan)
    {
    }

    ImportReport run()
    {
        m_report.skipped = m_scan.skipped;
        for (const GameFile &file : m_scan.files) {
            if (file.curve)
                importCurve(file);
        }
        for (const GameFile &file : m_scan.files) {
            for (const DataEntry &entry : file.entries) {
                importEntry(entry, file.path);
                m_project.update<ProjectSettings>(Project::settingsId, [&](ProjectSettings &settings) {
                    (entry.asset->as<Weapon>() ? settings.recoilDataPath : settings.punchDataPath) = file.packagePath;
                });
            }
        }
        for (const auto &[path, file] : m_scan.levels)
            importLevel(path);
        return std::move(m_report);
    }

private:
    template <typename Matches>
    const CurveAsset *findCurve(const Matches &matches) const
    {
        for (const auto &asset : m_project.assets()) {
            if (const auto *curve = asset->as<CurveAsset>(); curve && matches(*curve))
                return curve;
        }
        return nullptr;
    }

    /// Two files of one import never land on the same asset.
    const CurveAsset *curveToUpdate(const CurveAsset &incoming) const
    {
        const auto findUnclaimed = [&](const auto &matches) {
            return findCurve([&](const CurveAsset &curve) { return matches(curve) && !m_claimed.contains(curve.id); });
        };
        if (const auto *same =
                findUnclaimed([&](const CurveAsset &curve) { return curve.sourceFile == incoming.sourceFile; }))
            return same;
        return findUnclaimed([&](const CurveAsset &curve) {
            if (!incoming.gamePath.empty())
                return lowerCase(curve.gamePath) == lowerCase(incoming.gamePath);
            return curve.isPlaceholder() && assetNameOf(curve.gamePath) == incoming.name;
        });
    }

    AssetId store(const Asset &incoming, const Asset *existing, const QString &file,
                  const std::function<void(Asset &)> &update)
    {
        ImportedAsset imported{existing ? existing->id : m_project.add(incoming), file, ImportOutcome::Added};
        if (existing) {
            const std::shared_ptr<Asset> before = existing->clone();
            m_project.updateAsset(imported.id, update);
            imported.outcome =
                before->equals(*m_project.find(imported.id)) ? ImportOutcome::Unchanged : ImportOutcome::Updated;
        } else if (const std::string &name = m_project.find(imported.id)->name; name != incoming.name) {
            m_report.warnings.push_back(
                fmt::format("{}: The name {} is taken, so this one is {}.", file.toStdString(), incoming.name, name));
        }
        m_claimed.insert(imported.id);
        m_report.imported.push_back(imported);
        return imported.id;
    }

    AssetId importCurve(const GameFile &file)
    {
        const CurveAsset &incoming = *file.curve;
        return store(incoming, curveToUpdate(incoming), file.path, [&](Asset &asset) {
            auto &curve = static_cast<CurveAsset &>(asset);
            const std::string gamePath = incoming.gamePath.empty() ? curve.gamePath : incoming.gamePath;
            static_cast<CurveData &>(curve) = incoming;
            curve.gamePath = gamePath;
        });
    }

    /// A curve of the same name, for one that was moved in the game or that came without its path.
    const CurveAsset *onlyCurveNamed(const std::string &name) const
    {
        const auto isCandidate = [&](const CurveAsset &curve) {
            if (curve.gamePath.empty())
                return curve.name == name && !curve.sourceFile.empty();
            return assetNameOf(curve.gamePath) == name && !curve.isPlaceholder() && m_claimed.contains(curve.id);
        };
        const CurveAsset *first = findCurve(isCandidate);
        return findCurve([&](const CurveAsset &curve) { return &curve != first && isCandidate(curve); }) ? nullptr
                                                                                                         : first;
    }

    AssetId resolve(const std::string &path, const QString &referringFile)
    {
        const CurveAsset *known =
            findCurve([&](const CurveAsset &curve) { return lowerCase(curve.gamePath) == lowerCase(path); });
        if (known && !known->isPlaceholder())
            return known->id;
        if (const auto found = std::ranges::find(m_scan.referencedCurves, path, &GameFile::packagePath);
            found != m_scan.referencedCurves.end())
            return importCurve(*found);
        if (known)
            return known->id;
        if (const CurveAsset *namesake = onlyCurveNamed(assetNameOf(path))) {
            const AssetId id = namesake->id;
            if (namesake->gamePath.empty())
                m_project.update<CurveAsset>(id, [&](CurveAsset &curve) { curve.gamePath = path; });
            else
                m_report.warnings.push_back(fmt::format("{}: {} was not found, so {} is used.",
                                                        referringFile.toStdString(), path, namesake->gamePath));
            return id;
        }
        m_report.warnings.push_back(fmt::format("{}: The curve {} was not found. Import its file to fill it in.",
                                                referringFile.toStdString(), path));
        CurveAsset placeholder;
        placeholder.name = assetNameOf(path);
        placeholder.gamePath = path;
        return m_project.add(placeholder);
    }

    /// The project only names the file, so one that it already has is unchanged.
    void importLevel(const std::string &path)
    {
        LevelMesh incoming;
        incoming.name = QFileInfo(toQString(path)).completeBaseName().toStdString();
        incoming.file = path;
        if (incoming.name.empty())
            incoming.name = "Level";
        const std::vector<const LevelMesh *> meshes = m_project.all<LevelMesh>();
        const auto same = std::ranges::find(meshes, path, [](const LevelMesh *mesh) { return mesh->file; });
        store(incoming, same == meshes.end() ? nullptr : *same, toQString(path), [](Asset &) {});
    }

    void importEntry(const DataEntry &entry, const QString &file)
    {
        const std::shared_ptr<Asset> incoming = entry.asset->clone();
        for (const DataEntry::CurveReference &reference : entry.curves)
            reference.field->set(*incoming, resolve(reference.path, file));
        const Asset *existing = m_project.find(incoming->kind(), incoming->name);
        store(*incoming, existing && !m_claimed.contains(existing->id) ? existing : nullptr, file, [&](Asset &asset) {
            for (const Field &field : assetType(asset.kind()).fields) {
                if (!field.gameName.empty())
                    field.set(asset, field.get(*incoming));
            }
        });
    }

    Project &m_project;
    const ImportScan &m_scan;
    ImportReport m_report;
    std::set<AssetId> m_claimed;
};

} // namespace

ImportReport importInto(Project &project, const ImportScan &scan)
{
    return Importer(project, scan).run();
}

void noteAssumptions(const Project &project, const ImportScan &scan, ImportReport &report)
{
    for (const ImportedAsset &item : report.imported) {
        const auto *mesh = project.find<LevelMesh>(item.id);
        if (const std::string assumption = mesh ? assumptionAbout(*mesh, *scan.levels.at(mesh->file)) : "";
            !assumption.empty())
            report.warnings.push_back(fmt::format("{}: {}", mesh->name, assumption));
    }
}

} // namespace dryfire
