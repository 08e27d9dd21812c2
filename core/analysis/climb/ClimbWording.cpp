#include "core/analysis/climb/ClimbWording.h"

#include "core/analysis/Wording.h"

#include <fmt/format.h>

namespace dryfire {

namespace {

/// Traces further than the checks do, to say what a probe missed.
class VerdictWriter
{
public:
    VerdictWriter(const Scene &scene, const ClimbReview &review)
        : m_scene(scene)
        , m_review(review)
    {
    }

    std::string height(const Vector &point) const { return rounded(point.z() - m_review.floorHeight); }
    std::string ahead(const Vector &point) const
    {
        return rounded((point - m_review.climber.centre).dot(m_review.climber.forward));
    }

    std::string vault() const
    {
        const VaultCheck &check = m_review.vault;
        const VaultSettings &settings = m_review.settings.vault;
        if (const int needed = std::max(settings.startProbe, settings.landProbe); needed >= settings.probeCount)
            return fmt::format("No vault: it needs probe {}, and the last is probe {}.", needed,
                               settings.probeCount - 1);
        if (check.passes)
            return fmt::format("Vault: from {} at height {} cm, to a landing {} cm ahead at height {} cm.",
                               name(*check.start), height(check.start->impactPoint), ahead(check.land->impactPoint),
                               height(check.land->impactPoint));
        if (!check.start)
            return "No vault: " + missedStart(check.probes()[std::size_t(settings.startProbe)]);
        const Probe &landing = check.probes()[std::size_t(settings.landProbe)];
        return fmt::format("No vault: there is nothing to land on {} cm ahead, between heights {} and {} cm.",
                           ahead(landing.start), height(landing.end), height(landing.start));
    }

    std::string downLedge() const
    {
        const auto &[passes, walkable, ledge] = m_review.downLedge;
        const std::string leastDrop = rounded(m_review.floorHeight - ledge.end.z());
        if (passes)
            return fmt::format("Down ledge: there is floor {} cm ahead, and {} cm ahead a drop of more than {} cm.",
                               ahead(walkable.start), ahead(ledge.start), leastDrop);
        if (!walkable.hit)
            return fmt::format("No down ledge: there is no floor {} cm ahead, between heights {} and {} cm.",
                               ahead(walkable.start), height(walkable.end), height(walkable.start));
        if (const double drop = m_review.floorHeight - ledge.hit->impactPoint.z(); drop >= 1)
            return fmt::format("No down ledge: the drop {} cm ahead is {} cm, and must exceed {} cm.",
                               ahead(ledge.start), rounded(drop), leastDrop);
        return fmt::format("No down ledge: {} cm ahead there is no drop, and one of more than {} cm is needed.",
                           ahead(ledge.start), leastDrop);
    }

    std::string reachedLedge() const
    {
        const auto &[passes, eye, top, speed] = m_review.reachedLedge;
        if (passes)
            return fmt::format(
                "Ledge reached: the top of {} is at height {} cm, under the eye probe at {}, climbing at {} cm/s.",
                name(*top->hit), height(top->hit->impactPoint), height(eye.start), rounded(speed));
        if (eye.hit)
            return fmt::format("No ledge reached: {} still blocks the eye probe, {} cm ahead at height {} cm.",
                               name(*eye.hit), ahead(eye.hit->impactPoint), height(eye.start));
        if (!top->hit)
            return fmt::format("No ledge reached: there is no top {} cm ahead, between heights {} and {} cm.",
                               ahead(top->start), height(top->end), height(top->start));
        if (speed == 0)
            return "No ledge reached: the character is not climbing.";
        return fmt::format("No ledge reached: the climb speed is {} cm/s, and must be above {} cm/s.", rounded(speed),
                           rounded(m_review.settings.reachedLedge.minClimbSpeed));
    }

private:
    std::string name(const Hit &hit) const { return m_scene.nameOf(hit.object); }

    std::string missedStart(const Probe &probe) const
    {
        const Climber &climber = m_review.climber;
        const Vector back = (probe.start - climber.centre).dot(climber.forward) * climber.forward;
        const std::string reach = fmt::format("the probe reaches {} to {}", height(probe.end), height(probe.start));
        if (const auto wall = probeLevel(m_scene.world(), probe.start - back, back).hit)
            return fmt::format("{} is higher than {} cm, and {}.", name(*wall), height(probe.start), reach);
        if (const auto thin = probeLevel(m_scene.world(), probe.end - back, back).hit)
            return fmt::format("{} starts {} cm ahead, and the probe comes down behind it, {} cm ahead.", name(*thin),
                               ahead(thin->impactPoint), ahead(probe.start));
        constexpr double leastObstacle = 5;
        const double toFloor = probe.end.z() - m_review.floorHeight - leastObstacle;
        if (const auto low = probeLevel(m_scene.world(), probe.end, -std::max(0.0, toFloor) * climber.up).hit)
            return fmt::format("{} is {} cm high and {}.", name(*low), height(low->impactPoint), reach);
        return fmt::format("there is nothing {} cm ahead, where {} cm.", ahead(probe.start), reach);
    }

    const Scene &m_scene;
    const ClimbReview &m_review;
};

} // namespace

IssueCode codeOf(ClimbWarningCode code)
{
    return std::array{IssueCode::PathBlocked, IssueCode::NoRoom, IssueCode::StartsInside,
                      IssueCode::SteepLanding}[std::size_t(code)];
}

std::string_view keyOf(ClimbWarningCode code)
{
    return keyOf(codeOf(code));
}

std::string_view labelOf(ClimbWarningCode code)
{
    return std::array{"Path blocked", "No room", "Starts inside", "Steep landing"}[std::size_t(code)];
}

std::string_view labelOf(ClimbCheck check)
{
    return std::array{"Vault", "Down ledge", "Reached ledge"}[std::size_t(check)];
}

std::string describeVerdict(const Scene &scene, const ClimbReview &review, ClimbCheck check)
{
    if (!review.isEnabled(check))
        return fmt::format("{} is switched off.", labelOf(check));
    const VerdictWriter writer(scene, review);
    return check == ClimbCheck::Vault    ? writer.vault()
        : check == ClimbCheck::DownLedge ? writer.downLedge()
                                         : writer.reachedLedge();
}

std::string describeWarning(const Scene &scene, const ClimbReview &review, const ClimbWarning &warning)
{
    const VerdictWriter writer(scene, review);
    const std::string object = scene.nameOf(warning.object);
    switch (warning.code) {
    case ClimbWarningCode::PathBlocked:
        return fmt::format("The vault goes through {}, {} cm ahead at height {} cm.", object, writer.ahead(warning.at),
                           writer.height(warning.at));
    case ClimbWarningCode::NoRoom:
        return fmt::format("The capsule does not fit {}: it would be {} cm deep in {}.",
                           warning.check == ClimbCheck::Vault ? "at the landing" : "on the ledge",
                           rounded(warning.depth), object);
    case ClimbWarningCode::SteepLanding:
        return fmt::format("The {} is a slope of {}° on {}, which is too steep to stand on.",
                           warning.check == ClimbCheck::Vault ? "landing" : "ledge", rounded(warning.slope), object);
    case ClimbWarningCode::StartsInside:
        break;
    }
    return fmt::format(
        "It would climb through {}, {} cm ahead: the check begins within it at height {} cm, and takes that for a top.",
        object, writer.ahead(warning.at), writer.height(warning.at));
}

std::string describeApproach(const ApproachStrip &strip, const PassRange &range)
{
    if (strip.obstacle)
        return fmt::format("{} from {} to {} cm away", labelOf(range.check), rounded(*strip.obstacle - range.end),
                           rounded(*strip.obstacle - range.begin));
    return fmt::format("{} from {} to {} cm further on", labelOf(range.check), rounded(range.begin),
                       rounded(range.end));
}

std::string describeWallRange(const PassRange &range)
{
    return fmt::format("Ledge reached with the centre {} to {} cm up", rounded(range.begin), rounded(range.end));
}

} // namespace dryfire
