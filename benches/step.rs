//! The cost of one forecast step from 3 to 27 links, on the fast path and on the dense equations.
//!
//! `cargo bench --features benchmarks --bench step`; an "element" is one step of one pilar.

use castell::Workload;
use criterion::{BenchmarkId, Criterion, Throughput};

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let paths =
        [("fast", 256, Workload::run_fast as fn(&Workload)), ("dense", 4, Workload::run_dense)];
    for (path, pilars, run) in paths {
        let mut group = criterion.benchmark_group(path);
        group.throughput(Throughput::Elements((pilars * Workload::STEPS) as u64));
        for people in [1, 2, 4, 6, 9] {
            let workload = Workload::new(pilars, people);
            let links = BenchmarkId::new("links", 3 * people);
            group.bench_function(links, |bencher| bencher.iter(|| run(&workload)));
        }
        group.finish();
    }
    criterion.final_summary();
}
