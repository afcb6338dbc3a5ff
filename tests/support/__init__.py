"""Stand-ins and process helpers, shared by the tests and the benchmarks."""
