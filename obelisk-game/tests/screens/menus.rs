//! The title and the other menus.

use super::*;

#[test]
fn the_title_fits() -> Result<()> {
    assert_fits_everywhere(&mut Harness::new(App::config(), App::title)?);
    Ok(())
}
