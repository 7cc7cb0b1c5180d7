//! Makes cargo notice a new asset, since the assets are compiled into the program.

fn main() {
    println!("cargo::rerun-if-changed=assets");
}
