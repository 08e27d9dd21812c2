#include "core/unreal/package/Blake3.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <utility>

namespace dryfire::unreal {
namespace {

using ChainingValue = std::array<std::uint32_t, 8>;
using Block = std::array<std::uint32_t, 16>;

constexpr ChainingValue initialValue{0x6A09E667, 0xBB67AE85, 0x3C6EF372, 0xA54FF53A,
                                     0x510E527F, 0x9B05688C, 0x1F83D9AB, 0x5BE0CD19};
constexpr qsizetype blockSize = 64;
constexpr qsizetype chunkSize = 1024;
constexpr std::uint32_t chunkStartFlag = 1;
constexpr std::uint32_t chunkEndFlag = 2;
constexpr std::uint32_t parentFlag = 4;
constexpr std::uint32_t rootFlag = 8;

/// The words of the message that each of the seven rounds takes, in order.
constexpr auto schedule = [] {
    constexpr std::array<std::uint8_t, 16> permutation{2, 6, 3, 10, 7, 0, 4, 13, 1, 11, 12, 5, 9, 14, 15, 8};
    std::array<std::array<std::uint8_t, 16>, 7> rounds{};
    for (std::size_t round = 0; round < rounds.size(); ++round) {
        for (std::size_t word = 0; word < permutation.size(); ++word)
            rounds[round][word] = round == 0 ? std::uint8_t(word) : rounds[round - 1][permutation[word]];
    }
    return rounds;
}();

/// A round mixes the four columns of the 4 by 4 state, and then its four diagonals. The steps are unrolled, so that the
/// state stays in registers.
template <std::size_t... steps>
[[gnu::flatten]] Block mixRounds(Block state, const Block &message, std::index_sequence<steps...>)
{
    const auto mixStep = [&](std::size_t round, std::size_t step) {
        const auto cell = [&](std::size_t row) -> std::uint32_t & {
            return state[4 * row + (step + (step < 4 ? 0 : row)) % 4];
        };
        const auto mix = [&](std::uint32_t word, int firstRotation, int secondRotation) {
            cell(0) += cell(1) + word;
            cell(3) = std::rotr(cell(3) ^ cell(0), firstRotation);
            cell(2) += cell(3);
            cell(1) = std::rotr(cell(1) ^ cell(2), secondRotation);
        };
        mix(message[schedule[round][2 * step]], 16, 12);
        mix(message[schedule[round][2 * step + 1]], 8, 7);
    };
    (mixStep(steps / 8, steps % 8), ...);
    return state;
}

ChainingValue compressBlock(ChainingValue value, const Block &message, std::uint64_t counter, qsizetype length,
                            std::uint32_t flags)
{
    Block state{};
    std::ranges::copy(value, state.begin());
    std::copy_n(initialValue.begin(), 4, state.begin() + 8);
    std::ranges::copy(std::array{std::uint32_t(counter), std::uint32_t(counter >> 32), std::uint32_t(length), flags},
                      state.begin() + 12);
    state = mixRounds(state, message, std::make_index_sequence<8 * schedule.size()>());
    for (std::size_t i = 0; i < value.size(); ++i)
        value[i] = state[i] ^ state[i + 8];
    return value;
}

ChainingValue hashChunk(QByteArrayView bytes, std::uint64_t index, std::uint32_t finalFlags)
{
    ChainingValue value = initialValue;
    for (qsizetype at = 0; at == 0 || at < bytes.size(); at += blockSize) {
        const qsizetype length = std::min(blockSize, bytes.size() - at);
        Block message{};
        std::copy_n(bytes.begin() + at, length, reinterpret_cast<char *>(message.data()));
        for (std::uint32_t &word : message)
            word = qFromLittleEndian(word);
        const bool isLast = at + length == bytes.size();
        value = compressBlock(value, message, index, length,
                              (at == 0 ? chunkStartFlag : 0) | (isLast ? chunkEndFlag | finalFlags : 0));
    }
    return value;
}

/// The left subtree takes the largest power of two of chunks that leaves something for the right.
ChainingValue hashSubtree(QByteArrayView bytes, std::uint64_t firstChunk, std::uint32_t finalFlags)
{
    if (bytes.size() <= chunkSize)
        return hashChunk(bytes, firstChunk, finalFlags);
    const std::uint64_t leftChunks = std::bit_floor(std::uint64_t((bytes.size() - 1) / chunkSize));
    const qsizetype split = qsizetype(leftChunks) * chunkSize;
    Block children{};
    std::ranges::copy(hashSubtree(bytes.first(split), firstChunk, 0), children.begin());
    std::ranges::copy(hashSubtree(bytes.sliced(split), firstChunk + leftChunks, 0), children.begin() + 8);
    return compressBlock(initialValue, children, 0, blockSize, parentFlag | finalFlags);
}

} // namespace

Blake3Hash blake3(QByteArrayView bytes)
{
    const ChainingValue words = hashSubtree(bytes, 0, rootFlag);
    Blake3Hash hash{};
    qToLittleEndian<std::uint32_t>(words.data(), words.size(), hash.data());
    return hash;
}

} // namespace dryfire::unreal
