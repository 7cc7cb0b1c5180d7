// How a nomad lives. Change something and save: the running game follows.

const FAR = 350;

// Whenever he has nothing to do. The first `start` that he reaches wins.
fn think() {
    if distance_to(home) > FAR { start head_home because "too far from home" }
    if one_time_in(10) { start rest because "tired" }
    start wander because "left in peace"
}

fn on_camel_seen(camel) {
    if doing fetch or doing fight or doing flee { return }
    interrupt with fetch(camel) because "sees a free camel"
}

// At every blow that he takes.
fn on_attacked(attacker) {
    if my.hits > 0.2 * my.max_hits { start fight(attacker) because "attacked" }
    start flee(attacker) because "badly hurt"
}

fn rest()          { sit_down(); wait(3) }
fn wander()        { walk_to(my.position + random_direction * 300) }
fn head_home()     { walk_to(home) }
fn fetch(camel)    { walk_to(camel); mount(camel) }
fn fight(attacker) { attack(attacker) }
fn flee(attacker)  { run_from(attacker) }
