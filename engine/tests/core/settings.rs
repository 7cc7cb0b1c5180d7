//! The settings file.

use super::*;
use proptest::prelude::*;

fn apply(config: Config, text: impl AsRef<[u8]>) -> Result<(DisplayMode, bool)> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("мои настройки.toml");
    std::fs::write(&path, text)?;
    let mut game = start(config.settings_file(path)?);
    Ok((game.ctx().window.mode(), game.ctx().window.vsync()))
}

fn read(text: impl AsRef<[u8]>) -> Result<(DisplayMode, bool)> {
    apply(Config::new("Settings"), text)
}

#[test]
fn a_file_works_however_it_was_saved() -> Result<()> {
    let wanted = (DisplayMode::Exclusive(Resolution::new(800, 600)), false);
    for text in [
        "version = 1\ndisplay = \"fullscreen\"\nresolution = \"800x600\"\nvsync = false\n",
        "\u{feff}display = 'FullScreen'  \r\n\r\nresolution = '800 X 600'\r\nvsync = false",
        "display = 'fullscreen'\nresolution = '800х600' # по-русски\nvsync = false",
    ] {
        assert_eq!(read(text)?, wanted);
    }
    for bytes in
        as_people_save("display = 'fullscreen' # весь экран\nresolution = '800x600'\nvsync = false\n")
    {
        assert_eq!(read(bytes)?, wanted);
    }
    Ok(())
}

#[test]
fn the_players_file_is_found_however_it_is_named_and_a_wrong_path_gets_the_near_one() -> Result<()> {
    for (name, is_read) in
        [("Settings.TOML", true), ("settings.toml.txt", true), ("settings.toml.old", false)]
    {
        let folder = tempfile::tempdir()?;
        std::fs::write(folder.path().join(name), "vsync = false")?;
        let mut game = start(Config::new("Settings").data_dir(folder.path()).player_settings()?);
        assert_eq!(game.ctx().window.vsync(), !is_read, "{name}");
    }
    let folder = tempfile::tempdir()?;
    let real = folder.path().join("мои игры").join("Display.toml");
    creator_engine::files::write(&real, "")?;
    let error =
        Config::new("Settings").settings_file(folder.path().join("мои игры\\dispaly.toml")).unwrap_err();
    assert_mentions(error, &["no such file, but there is", "Display.toml`"]);
    Ok(())
}

#[test]
fn what_a_file_leaves_out_stays_as_the_game_had_it() -> Result<()> {
    let borderless = || Config::new("Settings").display(DisplayMode::Borderless);
    assert_eq!(apply(borderless(), "")?, (DisplayMode::Borderless, true));
    assert_eq!(
        apply(borderless(), "display = 'windowed'")?.0,
        DisplayMode::Windowed(Resolution::new(1280, 720))
    );
    assert_eq!(read("display = 'fullscreen'")?.0, DisplayMode::Borderless);
    assert_eq!(read("resolution = '640x480'")?.0, DisplayMode::Windowed(Resolution::new(640, 480)));
    Ok(())
}

#[test]
fn a_mistake_names_the_file_the_line_and_the_cure() {
    let cases: [(&[u8], &[&str]); 10] = [
        (b"\nvsinc = true", &["line 2", "Did you mean `vsync`?"]),
        (b"Display = 'windowed'", &["line 1", "Did you mean `display`?"]),
        (b"\n\ndisplay = 'fulscreen'", &["line 3", "Did you mean `fullscreen`?"]),
        (b"resolution = '0x600'", &["line 1", "1 to 16384"]),
        (b"vsync = true\nresolution = 800x600", &["line 2"]),
        (b"version = 2\nhdr = true", &["has version 2"]),
        (b"v\0s\0", &["UTF-8"]),
        (b"\n# \xfd\xea\xf0\xe0\xed", &["line 2", "UTF-8"]),
        ("\nvsync =\u{a0}true".as_bytes(), &["line 2", "U+00A0"]),
        ("display = “windowed”".as_bytes(), &["line 1", "U+201C"]),
    ];
    for (text, parts) in cases {
        let error = read(text).unwrap_err();
        assert_mentions(&error, &["мои настройки.toml"]);
        assert_mentions(error, parts);
    }
    assert_mentions(read(vec![b'\n'; 5 << 20]).unwrap_err(), &["limit of 4 MB"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_resolution_reads_back_and_other_text_is_refused(width in 1..=16_384u32, height in 1..=16_384u32, noise in "\\PC*") {
        let size = Resolution::new(width, height);
        prop_assert_eq!(size.to_string().parse::<Resolution>().ok(), Some(size));
        let spoilt = format!("{noise}?x{height}");
        prop_assert!(spoilt.parse::<Resolution>().is_err());
    }
}
