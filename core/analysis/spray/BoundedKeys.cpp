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
    Eigen::VectorXd linearTerm = Eigen::VectorXd::Zero(count);
    for (const auto &[hole, key, factor] : problem.terms) {
        entries.emplace_back(hole, key, factor * weightOf(hole));
        linearTerm[key] += factor * weightOf(hole) * weightOf(hole) * problem.targets[std::size_t(hole)];
    }
    Sparse jacobian(count, count);
    jacobian.setFromTriplets(entries.begin(), entries.end());
    // A slight preference for small keys settles those that hardly matter.
    Sparse hessian(count, count);
    hessian.setIdentity();
    hessian = Sparse(jacobian.transpose()) * jacobian + 1e-8 * hessian;

    Eigen::SimplicialLDLT<Sparse, Eigen::Lower, Eigen::NaturalOrdering<int>> solver;
    solver.analyzePattern(hessian);
    Array keys = Array::Zero(count);
    Array lowerDual = Array::Constant(count, 1 + linearTerm.cwiseAbs().maxCoeff());
    Array upperDual = lowerDual;
    for (int iteration = 0; iteration < 60; ++iteration) {
        const Array lowerSlack = problem.bound + keys;
        const Array upperSlack = problem.bound - keys;
        const double barrier = 0.1 * (lowerDual * lowerSlack + upperDual * upperSlack).mean() / 2;
        if (barrier < 1e-11)
            break;
        Sparse system = hessian;
        system.diagonal() += (lowerDual / lowerSlack + upperDual / upperSlack).matrix();
        solver.factorize(system);
        const Eigen::VectorXd rightHandSide =
            linearTerm - hessian * keys.matrix() + (barrier / lowerSlack - barrier / upperSlack).matrix();
        const Array step = Eigen::VectorXd(solver.solve(rightHandSide)).array();
        const Array lowerDualStep = barrier / lowerSlack - lowerDual - lowerDual / lowerSlack * step;
        const Array upperDualStep = barrier / upperSlack - upperDual + upperDual / upperSlack * step;
        if (solver.info() != Eigen::Success || !lowerDualStep.allFinite() || !upperDualStep.allFinite())
            break;
        const double stepLength = 0.99
            / std::max({0.99, (-step / lowerSlack).maxCoeff(), (step / upperSlack).maxCoeff(),
                        (-lowerDualStep / lowerDual).maxCoeff(), (-upperDualStep / upperDual).maxCoeff()});
        keys += stepLength * step;
        lowerDual += stepLength * lowerDualStep;
        upperDual += stepLength * upperDualStep;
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
