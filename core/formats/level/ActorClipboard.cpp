#include "core/formats/level/ActorClipboard.h"

#include "core/analysis/level/Ground.h"
#include "core/files/FileException.h"
#include "core/model/Limits.h"
#include "core/unreal/ObjectText.h"

#include <QRegularExpression>
#include <fmt/format.h>

namespace dryfire {

namespace {

/// One of Unreal's meshes, 100 cm each way.
struct KnownMesh
{
    const char *pathEnd;
    ShapeForm form;
    Point centre;
    /// Turns our shape to lie as the mesh does.
    double yaw = 0;
    double height = 100;
};

constexpr std::array knownMeshes{
    KnownMesh{"/BasicShapes/Cube", ShapeForm::Box, {}},
    KnownMesh{"/BasicShapes/Sphere", ShapeForm::Sphere, {}},
    KnownMesh{"/BasicShapes/Cylinder", ShapeForm::Cylinder, {}},
    KnownMesh{"/BasicShapes/Cone", ShapeForm::Cone, {}},
    KnownMesh{"/BasicShapes/Plane", ShapeForm::Box, {}, 0, 0},
    KnownMesh{"/SM_ChamferCube", ShapeForm::Box, {}},
    KnownMesh{"/SM_Cube", ShapeForm::Box, {50, 50, 50}},
    KnownMesh{"/SM_Cylinder", ShapeForm::Cylinder, {0, 0, 50}},
    KnownMesh{"/SM_Ramp", ShapeForm::Ramp, {50, 50, 50}, -90},
};

struct Actor
{
    std::string label;
    std::string place;
    QString parent;
    QString root;
    /// The components are listed by name, with each one's declaration and definition merged.
    QMap<QString, TextFields> components = {};
};

using Actors = std::vector<std::pair<QString, Actor>>;

/// The name at the end of a reference such as Class'"Actor.Component"'.
QString referencedName(QString reference)
{
    static const QRegularExpression quotes("['\"]+$");
    static const QRegularExpression separator("['\".:]");
    return reference.remove(quotes).section(separator, -1);
}

void collectActors(const TextBlock &block, Actors &actors)
{
    if (block.type != "Actor") {
        for (const TextBlock &child : block.children)
            collectActors(child, actors);
        return;
    }
    const QString name = block.fields.value("Name", "Actor");
    Actor actor{block.fields.value("ActorLabel", name).toStdString(), block.place(),
                referencedName(block.fields.value("ParentActor")), referencedName(block.fields.value("RootComponent"))};
    for (const TextBlock &child : block.children)
        actor.components[child.fields.value("Name")].insert(child.fields);
    if (!actor.components.contains(actor.root) && !block.children.empty())
        actor.root = block.children.front().fields.value("Name");
    actors.emplace_back(name, std::move(actor));
}

/// Its scale may be negative.
Pose relativePose(const TextFields &component, const std::string &place)
{
    const auto triple = [&](const char *key, const std::array<const char *, 3> &parts, double fallback) {
        const TextFields fields = parseStructText(component.value(key, "()"));
        return Vector(numberField(fields, parts[0], fallback, place), numberField(fields, parts[1], fallback, place),
                      numberField(fields, parts[2], fallback, place));
    };
    const Vector angles = triple("RelativeRotation", {"Pitch", "Yaw", "Roll"}, 0);
    return {triple("RelativeLocation", {"X", "Y", "Z"}, 0), axesOf({angles.x(), angles.y(), angles.z()}),
            triple("RelativeScale3D", {"X", "Y", "Z"}, 1)};
}

Pose worldPose(const Actors &actors, const Actor *actor, QString component, std::vector<std::string> &warnings)
{
    Pose pose;
    for (int depth = 0; depth < limits::nesting; ++depth) {
        const TextFields fields = actor->components.value(component);
        const Pose outer = relativePose(fields, actor->place);
        pose = {outer.apply(pose.location), outer.axes * pose.axes, outer.scale.cwiseProduct(pose.scale)};
        if (component != actor->root) {
            const QString attachedTo = referencedName(fields.value("AttachParent"));
            component = actor->components.contains(attachedTo) ? attachedTo : actor->root;
            continue;
        }
        if (actor->parent.isEmpty() || actor->parent == "None")
            return pose;
        const auto parent = std::ranges::find(actors, actor->parent, &Actors::value_type::first);
        if (parent == actors.end()) {
            warnings.push_back(fmt::format("{} is attached to {}, which was not copied, so it may be out of place.",
                                           actor->label, actor->parent.toStdString()));
            return pose;
        }
        actor = &parent->second;
        component = actor->root;
    }
    throw FileException(actor->place, "Actors are attached to each other in a circle.", "Copy them again in Unreal.");
}

Shape shapeLike(const KnownMesh &mesh, const Pose &pose)
{
    const Matrix turn = axesOf({0, mesh.yaw, 0});
    const Vector size = (turn.cwiseAbs() * pose.scale.cwiseAbs())
                            .cwiseProduct(Vector(100, 100, mesh.height))
                            .cwiseMax(limits::leastSize);
    const Vector mirror = pose.scale.unaryExpr([](double factor) { return factor < 0 ? -1.0 : 1.0; });
    Matrix axes = pose.axes * mirror.asDiagonal() * turn;
    // Every shape is the same to its left and right, so a mirror can be undone there.
    axes.col(1) *= mirror.prod();
    // A plane is given its thickness underneath.
    const double toBase = mesh.height > 0 ? size.z() / 2 : size.z();

    Shape shape;
    shape.form = mesh.form;
    shape.size = tidyLocation(size);
    shape.rotation = tidyRotation(rotatorOf(axes));
    shape.location = tidyLocation(pose.apply(toVector(mesh.centre)) - toBase * axes.col(2));
    return shape;
}

void convertActor(const Actors &actors, const Actor &actor, PastedActors &pasted)
{
    static const QRegularExpression packagePath("(/[^'\".]+)\\.[^/]*$");
    bool hasMesh = false;
    for (auto component = actor.components.begin(); component != actor.components.end(); ++component) {
        const QString path = packagePath.match(component->value("StaticMesh")).captured(1);
        if (path.isEmpty())
            continue;
        hasMesh = true;
        const auto known =
            std::ranges::find_if(knownMeshes, [&](const KnownMesh &mesh) { return path.endsWith(mesh.pathEnd); });
        if (known == knownMeshes.end()) {
            pasted.unknown.push_back({actor.label,
                                      fmt::format("Its mesh {} is not a basic shape. Export it as FBX and import that.",
                                                  path.toStdString())});
            continue;
        }
        Shape shape = shapeLike(*known, worldPose(actors, &actor, component.key(), pasted.warnings));
        shape.name = actor.label.empty() ? "Actor" : actor.label;
        shape.collides = !component->value("BodyInstance").contains("NoCollision");
        pasted.shapes.push_back(shape);
    }
    if (!hasMesh)
        pasted.unknown.push_back({actor.label, "It has no static mesh."});
}

} // namespace

bool looksLikeActors(const QString &text)
{
    return text.contains("Begin Actor");
}

Result<PastedActors> parseActors(const QString &text)
{
    return catchErrors("The clipboard", [&] {
        Actors actors;
        if (looksLikeActors(text))
            collectActors(parseObjectText(text), actors);
        if (actors.empty())
            throw FileException({}, "It holds no actors.",
                                "Select actors in Unreal's level editor and press Ctrl+C there.");
        if (actors.size() > limits::assets)
            throw FileException({}, fmt::format("It holds more than {} actors.", limits::assets),
                                "Export them as one FBX file instead.");
        PastedActors pasted;
        for (const auto &[name, actor] : actors)
            convertActor(actors, actor, pasted);
        return pasted;
    });
}

} // namespace dryfire
