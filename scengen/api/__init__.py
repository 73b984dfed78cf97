"""One module for each public operation. `scengen` itself exports the names that programs may rely on."""
