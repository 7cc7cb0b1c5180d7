//! The words that `nomad.rhai` may use.

use super::{Desert, Kind, REACH, SIGHT};
use creator_ai::helmsman::{Id, Place, Point, Progress, Vocabulary};
use creator_engine::prelude::{Vec2, vec2};

const WALKING: f32 = 70.0;
const RUNNING: f32 = 150.0;
const RIDING: f32 = 170.0;

/// A nomad's senses, orders and events.
pub fn vocabulary() -> Vocabulary<Desert> {
    let mut words = Vocabulary::new(Desert::has);
    words
        .sense("home", "Where he lives.", |desert, me, ()| point(desert[me].home))
        .sense("position(thing)", "Where it is.", |desert, _, thing: Id| point(desert[thing].at))
        .sense("hits(thing)", "The hits that it has left.", |desert, _, thing: Id| desert[thing].hits)
        .sense("max_hits(thing)", "Its hits when unhurt.", |desert, _, thing: Id| {
            desert[thing].kind.max_hits()
        })
        .sense("is_mounted(thing)", "Whether it rides a camel.", |desert, _, thing: Id| desert[thing].mounted)
        .sense("distance_to(place)", "How far away that is.", |desert, me, place| {
            desert[me].at.distance(locate(desert, place))
        })
        .order("walk_to(place)", "Go to a point, or within reach of a thing.", walk_to)
        .order("sit_down()", "Sit, and heal, until he next moves.", sit_down)
        .order("mount(camel)", "Mount a camel that is within reach.", mount)
        .order("attack(enemy)", "Fight until the enemy is gone.", attack)
        .order("run_from(enemy)", "Run directly away until the enemy is out of sight.", run_from)
        .event("camel_seen(camel)", "He is on foot and sees a free camel. Four times a second.")
        .event("attacked(attacker)", "He takes a blow.");
    words
}

fn walk_to(desert: &mut Desert, me: Id, place: Place, seconds: f32) -> Progress {
    let goal = locate(desert, place);
    let near_enough = if matches!(place, Place::Thing(_)) { REACH } else { 0.0 };
    if desert[me].at.distance(goal) <= near_enough {
        return Progress::Done;
    }
    desert.step(me, goal, speed(desert, me, WALKING) * seconds);
    Progress::Working
}

fn sit_down(desert: &mut Desert, me: Id, (): (), _seconds: f32) -> Progress {
    desert[me].sitting = true;
    Progress::Done
}

fn mount(desert: &mut Desert, me: Id, camel: Id, _seconds: f32) -> Progress {
    let refusal = match () {
        () if desert[camel].kind != Kind::Camel => "that is not a camel",
        () if desert[me].mounted => "he has a camel already",
        () if desert.gap(me, camel) > REACH => "the camel is out of reach; walk to it first",
        () => {
            desert.remove_camel(camel);
            desert[me].mounted = true;
            return Progress::Done;
        }
    };
    Progress::Refused(refusal.into())
}

fn attack(desert: &mut Desert, me: Id, enemy: Id, seconds: f32) -> Progress {
    if desert[enemy].kind != Kind::Bandit {
        return Progress::Refused("nomads fight only bandits".into());
    }
    if desert.close_in(me, enemy, speed(desert, me, WALKING) * seconds) {
        desert.strike(me, enemy, 10.0);
    }
    Progress::Working
}

fn run_from(desert: &mut Desert, me: Id, enemy: Id, seconds: f32) -> Progress {
    if desert.gap(me, enemy) > 1.5 * SIGHT {
        return Progress::Done;
    }
    let away = (desert[me].at - desert[enemy].at).normalize_or(Vec2::X);
    desert.step(me, desert[me].at + away * SIGHT, speed(desert, me, RUNNING) * seconds);
    Progress::Working
}

fn speed(desert: &Desert, me: Id, on_foot: f32) -> f32 {
    if desert[me].mounted { RIDING } else { on_foot }
}

fn locate(desert: &Desert, place: Place) -> Vec2 {
    match place {
        Place::Point(Point { x, y }) => vec2(x, y),
        Place::Thing(thing) => desert[thing].at,
    }
}

fn point(at: Vec2) -> Point {
    Point { x: at.x, y: at.y }
}
