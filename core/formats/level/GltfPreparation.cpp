#include "core/formats/level/GltfPreparation.h"

#include "core/files/FileException.h"
#include "core/files/Text.h"
#include "core/model/Limits.h"

#include <QFile>
#include <QUrl>
#include <QtEndian>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>
#include <map>
#include <set>

namespace dryfire {
namespace {

using Gltf = nlohmann::json;

constexpr auto instancing = "EXT_mesh_gpu_instancing";
/// A GLB starts with its mark, version and length, and then the length and type of its JSON.
constexpr qsizetype glbHeaderSize = 20;
constexpr qsizetype chunkHeaderSize = 8;

[[noreturn]] void refuseGltf(const std::string &place, const std::string &problem)
{
    throw FileException(place, problem, "Export the level again.");
}

/// The extensions that the objects which hold geometry carry, and those that are known to change it.
std::set<std::string> extensionsOfGeometry(const Gltf &document)
{
    std::set<std::string> names{"KHR_mesh_quantization", "EXT_meshopt_compression", "KHR_meshopt_compression"};
    const auto addFrom = [&](const Gltf &holder, const char *list) {
        for (const Gltf &item : holder.value(list, Gltf::array())) {
            const Gltf extensions = item.value("extensions", Gltf::object());
            for (const auto &extension : extensions.items())
                names.insert(extension.key());
        }
    };
    for (const char *list : {"buffers", "bufferViews", "accessors", "meshes"})
        addFrom(document, list);
    for (const Gltf &mesh : document.value("meshes", Gltf::array()))
        addFrom(mesh, "primitives");
    return names;
}

void checkRequiredExtensions(const Gltf &document)
{
    const std::vector<std::string> required = document.value("extensionsRequired", std::vector<std::string>());
    const std::set<std::string> ofGeometry =
        required.empty() ? std::set<std::string>() : extensionsOfGeometry(document);
    for (const std::string &name : required) {
        // Assimp itself refuses Draco where it was built without it.
        if (ofGeometry.contains(name) && name.find("_materials_") == std::string::npos
            && name != "KHR_draco_mesh_compression")
            throw FileException("extensionsRequired",
                                fmt::format("It needs the extension {}, which Dryfire does not read.", name),
                                "Export it again without that extension.");
    }
}

void decodeBufferNames(Gltf &document, const QDir &folder)
{
    for (Gltf &buffer : document["buffers"]) {
        const std::string uri = buffer.value("uri", "data:");
        if (uri.starts_with("data:") || folder.exists(toQString(uri)))
            continue;
        const QString name = QUrl::fromPercentEncoding(QByteArray::fromStdString(uri));
        if (!folder.exists(name))
            throw FileException("buffers",
                                fmt::format("Its geometry is in \"{}\", which is missing.", name.toStdString()),
                                "Put that file beside it.");
        buffer["uri"] = name.toStdString();
    }
}

class AccessorReader
{
public:
    AccessorReader(const Gltf &document, const QDir &folder, QByteArray binaryChunk)
        : m_document(document)
        , m_folder(folder)
        , m_binaryChunk(std::move(binaryChunk))
    {
    }

    /// Reads floats, or the normalised integers that a rotation may have.
    std::vector<std::vector<double>> read(std::size_t index, std::size_t components)
    {
        const Gltf &accessor = m_document.at("accessors").at(index);
        const std::string place = fmt::format("accessors[{}]", index);
        const int type = accessor.at("componentType");
        const std::size_t size = type == 5126 ? 4 : type == 5122 ? 2 : type == 5120 ? 1 : 0;
        if (size == 0 || accessor.contains("sparse"))
            refuseGltf(place, "Instances are stored in a way that Dryfire does not read.");
        const Gltf &view = m_document.at("bufferViews").at(accessor.at("bufferView").get<std::size_t>());
        const QByteArray &bytes = buffer(view.at("buffer"));
        const std::size_t stride = view.value("byteStride", std::uint16_t(size * components));
        const std::size_t start = std::size_t(view.value("byteOffset", 0U)) + accessor.value("byteOffset", 0U);
        const std::size_t count = accessor.value("count", 0U);
        if (count > limits::mapActors
            || (count > 0 && start + (count - 1) * stride + size * components > std::size_t(bytes.size())))
            refuseGltf(place, "There are more instances than the buffer holds, or than a level may have.");
        std::vector<std::vector<double>> values(count, std::vector<double>(components));
        for (std::size_t item = 0; item < count * components; ++item) {
            const char *at = bytes.constData() + start + item / components * stride + item % components * size;
            values[item / components][item % components] = size == 4 ? qFromLittleEndian<float>(at)
                : size == 2                                          ? qFromLittleEndian<qint16>(at) / 32767.0
                                                                     : qFromLittleEndian<qint8>(at) / 127.0;
        }
        return values;
    }

private:
    const QByteArray &buffer(std::size_t index)
    {
        const auto [entry, isNew] = m_buffers.try_emplace(index, m_binaryChunk);
        const std::string uri = isNew ? m_document.at("buffers").at(index).value("uri", "") : "";
        if (uri.starts_with("data:"))
            entry->second = QByteArray::fromBase64(QByteArray::fromStdString(uri.substr(uri.find(',') + 1)));
        else if (QFile file(m_folder.filePath(toQString(uri))); !uri.empty())
            entry->second = file.open(QIODevice::ReadOnly) ? file.read(limits::meshFileBytes) : QByteArray();
        return entry->second;
    }

    const Gltf &m_document;
    QDir m_folder;
    QByteArray m_binaryChunk;
    std::map<std::size_t, QByteArray> m_buffers;
};

void expandInstances(Gltf &document, AccessorReader accessors)
{
    Gltf &nodes = document["nodes"];
    for (std::size_t index = 0, count = nodes.size(); index < count; ++index) {
        Gltf node = nodes[index];
        if (!node.contains("mesh") || !node.value("extensions", Gltf::object()).contains(instancing))
            continue;
        std::vector<Gltf> instances;
        const Gltf attributes = node["extensions"][instancing].at("attributes");
        for (const auto &[attribute, member] :
             {std::pair("TRANSLATION", "translation"), {"ROTATION", "rotation"}, {"SCALE", "scale"}}) {
            if (!attributes.contains(attribute))
                continue;
            const auto values = accessors.read(attributes[attribute], std::string_view(member) == "rotation" ? 4 : 3);
            instances.resize(std::max(instances.size(), values.size()),
                             {{"mesh", node["mesh"]}, {"name", node.value("name", "")}});
            for (std::size_t instance = 0; instance < values.size(); ++instance)
                instances[instance][member] = values[instance];
        }
        if (instances.empty())
            continue;
        if (nodes.size() + instances.size() > limits::mapActors)
            refuseGltf("nodes", fmt::format("There are more than {} instances.", limits::mapActors));
        for (Gltf &instance : instances) {
            node["children"].push_back(nodes.size());
            nodes.push_back(std::move(instance));
        }
        node.erase("mesh");
        nodes[index] = node;
    }
}

QByteArray rewriteJson(QByteArrayView json, const QDir &folder, const QByteArray &binaryChunk)
{
    const auto checkDepth = [](int depth, Gltf::parse_event_t, const Gltf &) {
        if (depth > 2 * limits::nesting)
            refuseGltf({}, "Its JSON is nested too deeply.");
        return true;
    };
    try {
        const QByteArray text = decodeText(json).text.toUtf8();
        Gltf document = Gltf::parse(text.begin(), text.end(), checkDepth);
        // Version 1 has no lists, and nothing to mend.
        if (!document.value("nodes", Gltf()).is_array() || !document.contains("buffers"))
            return text;
        checkRequiredExtensions(document);
        decodeBufferNames(document, folder);
        expandInstances(document, {document, folder, binaryChunk});
        return QByteArray::fromStdString(document.dump());
    } catch (const Gltf::exception &error) {
        const std::string_view what = error.what();
        refuseGltf({}, fmt::format("It is not sound glTF ({}).", what.substr(what.find(' ') + 1, 120)));
    }
}

} // namespace

QByteArray prepareGltf(const QByteArray &bytes, const QDir &folder)
{
    if (!bytes.startsWith("glTF"))
        return rewriteJson(bytes, folder, {});
    const qsizetype length =
        bytes.size() < glbHeaderSize ? -1 : qsizetype(qFromLittleEndian<quint32>(bytes.constData() + 12));
    if (length < 0 || glbHeaderSize + length > bytes.size())
        refuseGltf({}, "The file is cut short.");
    const QByteArray chunks = bytes.mid(glbHeaderSize + length);
    QByteArray json =
        rewriteJson(QByteArrayView(bytes).sliced(glbHeaderSize, length), folder, chunks.mid(chunkHeaderSize));
    json.append((4 - json.size() % 4) % 4, ' ');
    QByteArray glb = bytes.left(glbHeaderSize) + json + chunks;
    qToLittleEndian(quint32(glb.size()), glb.data() + 8);
    qToLittleEndian(quint32(json.size()), glb.data() + 12);
    return glb;
}

} // namespace dryfire
