#include "core/formats/level/ObjReader.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"

#include <fmt/format.h>

#include <algorithm>

namespace dryfire {
namespace {

class ObjParser
{
public:
    explicit ObjParser(QStringView text)
        : m_rest(text)
    {
    }

    std::vector<SourceMesh> read(const Progress &progress)
    {
        const auto length = double(m_rest.size());
        for (int statements = 1; !m_rest.isEmpty(); ++statements) {
            if (statements % 65'536 == 0 && progress && !progress(0.9 * (1 - double(m_rest.size()) / length)))
                throw FileException({}, "The import was cancelled.", {});
            splitStatement();
            const QStringView keyword = m_words.empty() ? QStringView() : m_words.front();
            if (keyword == u"v" || keyword == u"V")
                readVertex();
            else if (keyword == u"f" || keyword == u"F")
                readFace();
            else if (keyword == u"o" || keyword == u"g")
                startRun(keyword == u"o");
            else if (keyword == u"usemtl")
                useMaterial();
            else if (keyword == u"surf")
                fail("This is a curved surface.", "Export the level as polygons.");
        }
        return meshes();
    }

private:
    /// The faces between one o, g or usemtl and the next.
    struct Run
    {
        int objectNumber = 0;
        QString object = {};
        QString group = {};
        std::shared_ptr<SourceGeometry> geometry = std::make_shared<SourceGeometry>();
    };

    [[noreturn]] void fail(const std::string &problem, const std::string &remedy) const
    {
        throw FileException(fmt::format("line {}", m_line), problem, remedy);
    }

    /// A backslash at the end of a line joins the next to it. A word that starts with # begins a comment.
    void splitStatement()
    {
        m_words.clear();
        for (bool goesOn = true; goesOn && !m_rest.isEmpty();) {
            ++m_line;
            QStringView line(m_rest.begin(),
                             std::ranges::find_if(m_rest, [](QChar c) { return c == u'\n' || c == u'\r'; }));
            m_rest = m_rest.sliced(line.size());
            m_rest = m_rest.mid(m_rest.startsWith(u"\r\n") ? 2 : 1);
            line = line.trimmed();
            const bool hasNumbers = !m_words.empty() || line.startsWith(u'v') || line.startsWith(u'f');
            if (const qsizetype comment = line.indexOf(u'#');
                comment >= 0 && (hasNumbers || comment == 0 || line[comment - 1].isSpace()))
                line = line.first(comment).trimmed();
            goesOn = hasNumbers && line.endsWith(u'\\');
            for (line.chop(goesOn ? 1 : 0); !(line = line.trimmed()).isEmpty();
                 line = line.sliced(m_words.back().size()))
                m_words.emplace_back(line.begin(), std::ranges::find_if(line, [](QChar c) { return c.isSpace(); }));
        }
    }

    void readVertex()
    {
        if (m_words.size() < 4)
            fail("This vertex has fewer than three numbers.", "Export the level again.");
        Vector &vertex = m_vertices.emplace_back();
        for (std::size_t axis = 0; axis < 3; ++axis) {
            // No program groups thousands in an OBJ, but some write their locale's decimal comma.
            const std::optional<double> number = parseNumber(m_words[axis + 1], DecimalMark::Comma);
            if (!number)
                fail(fmt::format("\"{}\" is not a number.", m_words[axis + 1].left(40).toString().toStdString()),
                     "Correct it, or export the level again.");
            vertex[Eigen::Index(axis)] = *number;
        }
    }

    void readFace()
    {
        m_corners.clear();
        for (const QStringView word : std::span(m_words).subspan(1)) {
            const qlonglong number = word.left(word.indexOf(u'/')).toLongLong();
            const qlonglong index = number < 0 ? std::ssize(m_vertices) + number : number - 1;
            if (index < 0 || index >= std::ssize(m_vertices))
                fail(fmt::format("This face names the vertex \"{}\", which no earlier line gives.",
                                 word.left(40).toString().toStdString()),
                     "Export the level again.");
            m_corners.push_back(m_vertices[std::size_t(index)]);
        }
        m_runs.back().geometry->addFace(m_corners);
        checkTriangleCount(m_triangles += std::max<std::int64_t>(0, std::ssize(m_corners) - 2));
    }

    QString nameInStatement() const
    {
        return m_words.size() > 1 ? QStringView(m_words[1].begin(), m_words.back().end()).toString() : QString();
    }

    void useMaterial()
    {
        if (const Run last = m_runs.back(); !last.geometry->triangles.empty())
            m_runs.push_back({last.objectNumber, last.object, last.group});
        m_runs.back().geometry->material = nameInStatement();
    }

    void startRun(bool isObject)
    {
        QString name = nameInStatement();
        if (name == u"default" || name == u"(null)")
            name.clear();
        const Run last = m_runs.back();
        if (last.geometry->triangles.empty())
            m_runs.pop_back();
        m_runs.push_back(isObject ? Run{last.objectNumber + 1, name} : Run{last.objectNumber, last.object, name});
        m_runs.back().geometry->material = last.geometry->material;
    }

    std::vector<SourceMesh> meshes() const
    {
        const bool goesByObjects = m_runs.back().objectNumber > m_runs.front().objectNumber;
        std::vector<SourceMesh> meshes;
        for (std::size_t index = 0; index < m_runs.size(); ++index) {
            const Run &run = m_runs[index];
            const bool isOfObject = !run.object.isEmpty() && (goesByObjects || run.group.isEmpty());
            const QString &name = isOfObject ? run.object : run.group;
            const bool continues = index > 0 && run.objectNumber == m_runs[index - 1].objectNumber
                && meshes.back().name == name
                && (isOfObject || run.geometry->material != m_runs[index - 1].geometry->material);
            if (!continues)
                meshes.push_back({name});
            meshes.back().geometries.push_back(run.geometry);
        }
        return meshes;
    }

    QStringView m_rest;
    int m_line = 0;
    std::vector<QStringView> m_words;
    std::vector<Vector> m_vertices;
    std::vector<Vector> m_corners;
    std::vector<Run> m_runs{Run()};
    std::int64_t m_triangles = 0;
};

} // namespace

std::vector<SourceMesh> readObj(QStringView text, const Progress &progress)
{
    return ObjParser(text).read(progress);
}

} // namespace dryfire
