// SIZE COUNT: careful Google Benchmark loops, with nothing of bakeoff in them. Each cycles
// through COUNT instances, and stops the clock to copy them in batches that fit the cache.
#include "scripts/calibrate/workloads.hpp"

#include <benchmark/benchmark.h>

#include <random>
#include <string>

namespace {

std::vector<Keys> pool;

benchmark::IterationCount count_of(const std::vector<Keys> &batch) {
    return static_cast<benchmark::IterationCount>(batch.size());
}

template <std::uint64_t (*Solve)(const Keys &)> void read_only(benchmark::State &state) {
    while (state.KeepRunningBatch(count_of(pool))) {
        for (const Keys &keys : pool) {
            std::uint64_t answer = Solve(keys);
            benchmark::DoNotOptimize(answer);
        }
    }
}

// As most people write it. It shows how far two good loops differ on the same function.
void hash_one_an_iteration(benchmark::State &state) {
    std::size_t next = 0;
    for ([[maybe_unused]] auto iteration : state) {
        std::uint64_t answer = hash_keys(pool[next]);
        benchmark::DoNotOptimize(answer);
        next = next + 1 < pool.size() ? next + 1 : 0;
    }
}

void sort(benchmark::State &state) {
    std::vector<Keys> batch(std::min(pool.size(), 1 + (64 << 10) / pool[0].size()));
    for (std::size_t next = 0; state.KeepRunningBatch(count_of(batch));) {
        state.PauseTiming();
        for (Keys &keys : batch) {
            keys = pool[next++ % pool.size()];
        }
        state.ResumeTiming();
        for (Keys &keys : batch) {
            sort_keys(keys);
            benchmark::DoNotOptimize(keys.data());
        }
    }
}

void search(benchmark::State &state) {
    std::vector<Keys> sorted(pool.size());
    std::transform(pool.begin(), pool.end(), sorted.begin(), sorted_keys);
    while (state.KeepRunningBatch(count_of(pool))) {
        for (std::size_t i = 0; i < pool.size(); i++) {
            std::size_t answer = add_ranks(sorted[i], pool[i]);
            benchmark::DoNotOptimize(answer);
        }
    }
}

BENCHMARK(read_only<hash_keys>)->Name("hash")->MinTime(0.2);
BENCHMARK(hash_one_an_iteration)->Name("unbatched")->MinTime(0.2);
BENCHMARK(read_only<add_keys>)->Name("sum")->MinTime(0.2);
BENCHMARK(sort)->MinTime(0.2);
BENCHMARK(search)->MinTime(0.2);

} // namespace

int main(int argc, char **argv) {
    benchmark::Initialize(&argc, argv);
    if (argc != 3) {
        return 2;
    }
    std::mt19937 random;
    pool.resize(std::stoul(argv[2]));
    for (Keys &keys : pool) {
        keys = random_keys(std::stol(argv[1]), random);
    }
    return benchmark::RunSpecifiedBenchmarks() == 1 ? 0 : 1;
}
