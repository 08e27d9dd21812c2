#include "core/analysis/spray/BoundedKeys.h"

#include <Eigen/SparseCholesky>

#include <optional>

namespace dryfire {

namespace {

/// Each key is rounded as it is found, so that the next makes up for it.
std::optional<std::vector<float>> substituteForward(const KeyProblem &problem)
{
    std::vector<float> keys;
    auto term = problem.terms.begin();
    for (int hole = 0; hole < std::ssize(problem.targets); ++hole) {
        double missing = problem.targets[std::size_t(hole)];
        double own = 0;
        for (; term != problem.terms.end() && term->hole == hole; ++term) {
            if (term->key == hole)
                own = term->factor;
            else
                missing -= term->factor * keys[std::size_t(term->key)];
        }
        const double key = own != 0 ? missing / own : 0;
        if (hole < problem.firmTargets && std::abs(missing) > std::abs(own) * problem.bound + 1e-9)
            return {};
        keys.push_back(float(std::clamp(key, -problem.bound, problem.bound)) + 0.0F);
    }
    return keys;
}

/// A primal-dual interior point method. Unlike methods that guess which bounds hold, it takes the same twenty or so
/// steps however badly the kick is conditioned.
std::vector<float> fitWithinBound(const KeyProblem &problem)
{
    using Array = Eigen::ArrayXd;
    using Sparse = Eigen::SparseMatrix<double>;
    const auto count = Eigen::Index(problem.targets.size());
    const auto weightOf = [&](int hole) { return hole < problem.firmTargets ? 1 : 1e-3; };
    std::vector<Eigen::Triplet<double>> entries;
    Eigen::VectorXd pull = Eigen::VectorXd::Zero(count);
    for (const auto &[hole, key, factor] : problem.terms) {
        entries.emplace_back(hole, key, factor * weightOf(hole));
        pull[key] += factor * weightOf(hole) * weightOf(hole) * problem.targets[std::size_t(hole)];
    }
    Sparse response(count, count);
    response.setFromTriplets(entries.begin(), entries.end());
    // A slight preference for small keys settles those that hardly matter.
    Sparse curvature(count, count);
    curvature.setIdentity();
    curvature = Sparse(response.transpose()) * response + 1e-8 * curvature;

    Eigen::SimplicialLDLT<Sparse, Eigen::Lower, Eigen::NaturalOrdering<int>> solver;
    solver.analyzePattern(curvature);
    Array keys = Array::Zero(count);
    Array lowPush = Array::Constant(count, 1 + pull.cwiseAbs().maxCoeff());
    Array highPush = lowPush;
    for (int iteration = 0; iteration < 60; ++iteration) {
        const Array lowRoom = problem.bound + keys;
        const Array highRoom = problem.bound - keys;
        const double aim = 0.1 * (lowPush * lowRoom + highPush * highRoom).mean() / 2;
        if (aim < 1e-11)
            break;
        Sparse system = curvature;
        system.diagonal() += (lowPush / lowRoom + highPush / highRoom).matrix();
        solver.factorize(system);
        const Eigen::VectorXd downhill = pull - curvature * keys.matrix() + (aim / lowRoom - aim / highRoom).matrix();
        const Array step = Eigen::VectorXd(solver.solve(downhill)).array();
        const Array lowStep = aim / lowRoom - lowPush - lowPush / lowRoom * step;
        const Array highStep = aim / highRoom - highPush + highPush / highRoom * step;
        if (solver.info() != Eigen::Success || !lowStep.allFinite() || !highStep.allFinite())
            break;
        const double share = 0.99
            / std::max({0.99, (-step / lowRoom).maxCoeff(), (step / highRoom).maxCoeff(),
                        (-lowStep / lowPush).maxCoeff(), (-highStep / highPush).maxCoeff()});
        keys += share * step;
        lowPush += share * lowStep;
        highPush += share * highStep;
    }
    return {keys.begin(), keys.end()};
}

} // namespace

std::vector<float> solveKeys(const KeyProblem &problem)
{
    const std::optional<std::vector<float>> exact = substituteForward(problem);
    return exact ? *exact : fitWithinBound(problem);
}

} // namespace dryfire
