//! Random input on every screen, until each has received its share.
//!
//! | Variable | Sets |
//! |---|---|
//! | `OBELISK_RANDOM_EVENTS` | The share |
//! | `OBELISK_RANDOM_SEED` | The seed of each screen's first visit |
//! | `OBELISK_RANDOM_BURST` | The most events in a frame |
//! | `OBELISK_RANDOM_SCREENS` | The only screens to aim at, between commas |

use super::{records::FIXTURE, *};
use Move::{Click, Run, Tap};
use anyhow::{Context as _, ensure};
use creator_console::{Console, Execute};
use creator_engine::{Random, files, input::Event, testing::RandomInput};
use obelisk_game::{language, record::Record, rules::Rules, scenario::Draft, screens::Battle};
use std::{collections::HashMap, env, path::Path};

const MAP: &str = include_str!("fixtures/map-v1.toml");
/// After so many events the program is started afresh.
const EVENTS_A_VISIT: u64 = 200_000;
/// How many moves may pass on the way to a screen before it is given up.
const PATIENCE: usize = 24;

#[derive(Clone, Copy)]
enum Move {
    /// The key of a button's text.
    Click(&'static str),
    Tap(Key),
    Run(&'static str),
}

struct Screen {
    name: &'static str,
    /// How the keys of the texts that tell it from the later screens begin.
    signs: &'static [&'static str],
    /// The screen that it is reached from, and the moves that each lead here.
    from: &'static str,
    ways: &'static [Move],
}

const fn screen(
    name: &'static str,
    signs: &'static [&'static str],
    from: &'static str,
    ways: &'static [Move],
) -> Screen {
    Screen { name, signs, from, ways }
}

const CONSOLE: usize = 0;
const EDITOR_DIALOGS: &[&str] = &[
    "editor.new.title",
    "editor.open.title",
    "editor.open.failed",
    "editor.save.title",
    "editor.size.title",
    "editor.terms.title",
    "editor.help.left",
    "editor.delete.title",
    "editor.unsaved.title",
    "editor.overwrite.title",
];
const TO_EDITOR_DIALOGS: &[Move] = &[
    Click("editor.bar.new"),
    Click("editor.bar.open"),
    Click("editor.bar.save_as"),
    Click("editor.palette.resize"),
    Click("editor.palette.terms"),
    Tap(Key::F1),
];
const TO_BATTLE: &[Move] = &[
    Run("new skirmish; player red human; player blue greedy"),
    Run("new trap; player red human; player blue human"),
    Run("new dragon; player red classic; player blue script:warband"),
    Run("new focus; player red human; player blue hybrid"),
    Run("new; player red human; player blue easy"),
];

/// A dialog stands before the screens that it can lie over.
#[rustfmt::skip]
const SCREENS: [Screen; 21] = [
    screen("console", &[], "battle", &[Tap(Key::Backquote)]),
    screen("overrides", &["overrides.reread"], "title", &[Click("overrides.on")]),
    screen("title", &["menu.title.editor"], "", &[]),
    screen("seats", &["saves.seats.title"], "replay", &[Click("replay.take_over"), Tap(Key::Home)]),
    screen("options", &["options.keys.reset"], "title", &[Click("menu.title.options")]),
    screen("set-up", &["menu.skirmish.start"], "title", &[Click("menu.title.skirmish")]),
    screen("save", &["saves.title.save"], "pause", &[Click("menu.pause.save")]),
    screen("saves", &["saves.title.load"], "title", &[Click("menu.title.saves")]),
    screen("replays", &["saves.title.watch"], "title", &[Click("menu.title.replays")]),
    screen("replay", &["replay.take_over"], "replays", &[Click("saves.watch")]),
    screen("result", &["menu.end.board"], "battle", &[Run("turn blue 30; endturn"), Tap(Key::Space)]),
    screen("pause", &["menu.pause.title"], "battle", &[Click("battle.button.menu")]),
    screen("help", &["battle.help.title"], "battle", &[Click("battle.button.help")]),
    screen("log", &["battle.log.title"], "battle", &[Click("battle.button.log")]),
    screen("inspector", &["inspector.again"], "battle", &[Tap(Key::I), Run("endturn")]),
    screen("campaign", &["campaign.begin"], "title", &[Click("menu.title.campaign")]),
    screen("editor's dialogs", EDITOR_DIALOGS, "editor", TO_EDITOR_DIALOGS),
    screen("editor", &["editor.palette.mirror"], "title", &[Click("menu.title.editor")]),
    screen("test battle", &["editor.trial.back"], "editor", &[Click("editor.trial.start")]),
    screen("guide", &["guide.lesson.", "guide.watch", "guide.on_your_own"], "title", &[Click("menu.title.guide")]),
    screen("battle", &["battle.button.next_unit"], "title", TO_BATTLE),
];

const KEYS: [Key; 24] = {
    use Key::*;
    [
        E, E, P, H, Z, Y, I, Q, R, T, V, X, B, F, M, F5, F10, Digit2, Digit3, Digit4, Digit5, Digit8, Digit9,
        PageDown,
    ]
};
const COMMANDS: [&str; 20] = [
    "new",
    "new gap",
    "restart",
    "endturn",
    "remove here",
    "spawn blue mage here",
    "spawn neutral demon here",
    "place 0 here",
    "hits here 1",
    "mana here 6",
    "cage here",
    "owner here red",
    "points red 14",
    "turn blue 30",
    "turn blue",
    "player red greedy",
    "player red human",
    "player blue random",
    "weight material -9",
    "rethink",
];

#[test]
fn no_screen_panics_or_loses_the_game() -> Result<()> {
    let number = |name, usual| env::var(name).map_or(Ok(usual), |text| text.parse::<u64>());
    let (share, first_seed) = (number("OBELISK_RANDOM_EVENTS", 300)?, number("OBELISK_RANDOM_SEED", 0)?);
    let only = env::var("OBELISK_RANDOM_SCREENS").ok();
    let mut tally = Tally::new(number("OBELISK_RANDOM_BURST", 32)?);
    for (goal, Screen { name, .. }) in SCREENS.iter().enumerate() {
        let (mut seed, mut failures) = (first_seed, 0);
        while tally.received[goal] < share
            && only.as_ref().is_none_or(|only| only.split(',').any(|it| it == *name))
        {
            let before = tally.received[goal];
            visit(goal, seed, share, &mut tally).with_context(|| format!("screen {name}, seed {seed}"))?;
            failures = if tally.received[goal] == before { failures + 1 } else { 0 };
            ensure!(failures < 5, "the way to the screen {name} is lost");
            seed += 1;
        }
        println!("{name}: {} events", tally.received[goal]);
    }
    println!("{} events in all, of which {} are counted", tally.sent, tally.received.iter().sum::<u64>());
    ensure!(tally.sent > 0, "there is no such screen");
    Ok(())
}

struct Tally {
    /// For each sign, in any language, the first screen that has it.
    screen_of: HashMap<&'static str, usize>,
    received: [u64; SCREENS.len()],
    sent: u64,
    burst: u64,
}

impl Tally {
    fn new(burst: u64) -> Self {
        let texts = Language::ALL.into_iter().flat_map(Language::texts);
        let screen_of = texts.filter_map(|(key, text)| {
            let has_it = |screen: &Screen| screen.signs.iter().any(|sign| key.starts_with(sign));
            Some((text.as_str(), SCREENS.iter().position(has_it)?))
        });
        Self { screen_of: screen_of.collect(), received: [0; SCREENS.len()], sent: 0, burst }
    }
}

/// One run of the program, in which random input keeps being led back to the screen `goal`.
fn visit(goal: usize, seed: u64, share: u64, tally: &mut Tally) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut visitor = Visitor::arrive(folder.path(), seed, tally)?;
    let mut input = RandomInput::new(seed * SCREENS.len() as u64 + goal as u64)
        .events_per_frame(u32::MAX)
        .favor_keys(KEYS)
        .avoid_keys((goal != CONSOLE).then_some(Key::Backquote))
        .words(COMMANDS)
        .file("game.obelisk", files::read(FIXTURE)?)
        .file("map.toml", MAP);
    while input.events() < EVENTS_A_VISIT && visitor.tally.received[goal] < share && visitor.go_to(goal)? {
        // It is left to wander for a while, since the ways between the screens matter too.
        let mut frames_away = if visitor.random.chance(0.2) { 12 } else { 1 };
        while frames_away > 0 && visitor.tally.received[goal] < share && !visitor.game.has_quit() {
            visitor.shake(&mut input)?;
            frames_away -= usize::from(visitor.screen() != Some(goal) || input.events() > EVENTS_A_VISIT);
        }
    }
    visitor.tally.sent += input.events();

    let battle = visitor.game.battle();
    ensure!(battle.record().position() == *battle.state(), "the record has lost track of the game");
    drop(visitor);
    for path in files::list(&folder.path().join("games")) {
        Record::open(&path)?;
    }
    for path in files::list(&folder.path().join("maps")) {
        Draft::parse(&path.to_string_lossy(), &files::read_text(&path)?, Rules::default())?;
    }
    Ok(())
}

struct Visitor<'a> {
    game: Harness<Console<App>>,
    random: Random,
    tally: &'a mut Tally,
    /// Whether no change of screen can be under way, which would swallow events.
    is_settled: bool,
}

impl<'a> Visitor<'a> {
    fn arrive(folder: &Path, seed: u64, tally: &'a mut Tally) -> Result<Self> {
        Language::ALL[seed as usize % Language::ALL.len()].choose();
        files::write(folder.join("games/kept.obelisk"), files::read(FIXTURE)?)?;
        Record::open(FIXTURE.as_ref())?.1.save(&folder.join("games/played.obelisk"), None)?;
        files::write(folder.join("_campaign.ron"), include_str!("fixtures/campaign-v1.ron"))?;
        files::write(folder.join("maps/kept.toml"), MAP)?;
        files::write(folder.join("overrides/rules.toml"), "mana.start = 6")?;
        let start = |ctx: &mut Context| {
            let mut app = App::title(ctx)?.with_budget(Budget::Work(200));
            // The console's `new` keeps the budget of the game before.
            *app.battle_mut() = Battle::new(Setup { budget: Budget::Work(200), ..Setup::default() })?;
            Ok(app.with_console())
        };
        let game = Harness::new(App::config().data_dir(folder), start)?;
        let mut visitor = Self { game, random: Random::new(seed), tally, is_settled: false };
        visitor.settle()?;
        Ok(visitor)
    }

    fn screen(&self) -> Option<usize> {
        let shown = self.game.texts().iter().filter_map(|drawn| self.tally.screen_of.get(&*drawn.text));
        if self.game.is_open() { Some(CONSOLE) } else { shown.min().copied() }
    }

    /// Sends 1, 2, 4 or more events in one frame, and now and then a command.
    fn shake(&mut self, input: &mut RandomInput) -> Result<()> {
        let camera = self.game.ctx().camera;
        let units = self.game.battle().state().units().iter();
        input.aim_at(units.map(|unit| camera.to_screen(cell_center(unit.at))));
        let events = 1 << self.random.range(0..=self.tally.burst.max(1).ilog2());
        if let Some(screen) = self.screen().filter(|_| self.is_settled) {
            self.tally.received[screen] += events;
        }
        self.game.play_random(input, events)?;
        if self.random.chance(0.02) {
            drop(self.game.execute(COMMANDS[self.random.range(0..COMMANDS.len())]));
        }
        self.is_settled = false;
        if self.random.chance(0.9) { self.settle() } else { Ok(()) }
    }

    /// Lets a fade pass.
    fn settle(&mut self) -> Result<()> {
        self.is_settled = true;
        (0..2).try_for_each(|_| if self.game.has_quit() { Ok(()) } else { self.game.frame_after(0.1) })
    }

    /// Goes down towards `goal` from a screen that leads there, and backs out of any other.
    fn go_to(&mut self, goal: usize) -> Result<bool> {
        use Key::*;
        [LeftCtrl, RightCtrl, LeftShift, RightShift, LeftAlt, RightAlt, LeftSuper, RightSuper]
            .into_iter()
            .for_each(|key| self.game.release(key));
        self.game.send(Event::Focus(false));
        self.game.send(Event::Focus(true));
        for _ in 0..PATIENCE {
            let here = self.screen();
            if self.game.has_quit() || here == Some(goal) {
                return Ok(!self.game.has_quit());
            }
            let name = here.map_or("?", |index| SCREENS[index].name);
            let before = |screen: &&Screen| SCREENS.iter().find(|other| other.name == screen.from);
            let next = std::iter::successors(Some(&SCREENS[goal]), before).find(|screen| screen.from == name);
            let ways: &[Move] = match (next.map(|next| next.name), name) {
                // An empty map cannot be tried.
                (Some("test battle"), _) if self.find("editor.sidebar.unplayable").is_some() => {
                    let path = self.game.ctx().storage.folder().join("playable.toml");
                    files::write(&path, MAP)?;
                    self.game.send(Event::FileDropped(path));
                    &[]
                }
                (Some(_), _) => next.map_or(&[], |next| next.ways),
                (_, "pause") => &[Click("menu.pause.leave")],
                (_, "result") => &[Click("menu.end.leave"), Click("menu.end.onward")],
                (_, "battle" | "guide") => &[Click("battle.button.menu")],
                (_, "test battle") => &[Click("editor.trial.back")],
                _ if self.find("editor.unsaved.discard").is_some() => &[Click("editor.unsaved.discard")],
                _ => &[Tap(Escape)],
            };
            match self.random.pick(ways).copied() {
                Some(Click(key)) => self.find(key).map_or(Ok(()), |place| self.game.click(place))?,
                Some(Tap(key)) => self.game.tap(key)?,
                Some(Run(command)) => drop(self.game.execute(command)),
                None => {}
            }
            self.settle()?;
        }
        Ok(false)
    }

    fn find(&self, key: &str) -> Option<Vec2> {
        let text = language::text(key);
        self.game.texts().iter().rfind(|drawn| drawn.text == text).map(|drawn| drawn.area.center())
    }
}
