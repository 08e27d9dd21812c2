#include "core/analysis/spray/CalmKeys.h"

#include <Eigen/SparseCholesky>

namespace dryfire {

namespace {

Eigen::SparseMatrix<double> matrixOf(const std::vector<KeyProblem::Term> &terms, Eigen::Index keys)
{
    std::vector<Eigen::Triplet<double>> entries;
    Eigen::Index rows = keys;
    for (const auto &[hole, key, factor] : terms) {
        entries.emplace_back(hole, key, factor);
        rows = std::max<Eigen::Index>(rows, hole + 1);
    }
    Eigen::SparseMatrix<double> matrix(rows, keys);
    matrix.setFromTriplets(entries.begin(), entries.end());
    return matrix;
}

} // namespace

std::optional<std::vector<float>> calmerKeys(const KeyProblem &problem, const KeyEdit &edit,
                                             const std::vector<float> &solved)
{
    // With a kick that is well behaved, no key's own effect changes by more than a few times the edit.
    constexpr double proportion = 8;
    constexpr double unnoticed = 1e-3;
    constexpr double heldWeight = 1e8;
    using Sparse = Eigen::SparseMatrix<double>;
    const auto count = Eigen::Index(problem.targets.size());
    const auto vectorOf = [&](const std::vector<float> &keys) -> Eigen::VectorXd {
        return Eigen::VectorXf::Map(keys.data(), count).cast<double>();
    };
    const Sparse effects = matrixOf(problem.terms, count);
    const Eigen::VectorXd former = vectorOf(edit.formerKeys);
    const Eigen::VectorXd wanted = Eigen::VectorXd::Map(problem.targets.data(), count) - effects * former;
    if ((vectorOf(solved) - former).cwiseAbs().maxCoeff() * effects.coeffs().abs().maxCoeff()
        <= proportion * wanted.cwiseAbs().maxCoeff() + unnoticed)
        return std::nullopt;

    Eigen::VectorXd weights = Eigen::VectorXd::Zero(count);
    weights.head(problem.firmTargets).setOnes();
    weights[edit.heldTarget] = heldWeight;
    const Sparse afterwards = matrixOf(edit.afterwards, count);
    const Sparse weighted = weights.asDiagonal() * effects;
    Sparse system(count, count);
    system.setIdentity();
    system += Sparse(weighted.transpose()) * effects + Sparse(afterwards.transpose()) * afterwards;
    const Eigen::VectorXd change = Eigen::SimplicialLDLT<Sparse>(system).solve(weighted.transpose() * wanted);
    const Eigen::VectorXd keys =
        (former + change).cwiseMin(former.cwiseMax(problem.bound)).cwiseMax(former.cwiseMin(-problem.bound));
    return std::vector<float>(keys.begin(), keys.end());
}

} // namespace dryfire
