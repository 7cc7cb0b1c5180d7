// Warband: bands of five split the obelisks between them, and storm dragons together.

fn think() {
    if leader == nobody { enlist() }
    if my.role == "fighter" and leader.role != "fighter" { take_lead() }
    if group.round != round { plan() }   // Once a round, and the leader acts first.

    if my.role == "healer" {
        let patient = pick friend in members where friend.hits <= friend.max_hits / 2 and can_heal(friend);
        if patient != nobody { start tend(patient) because "a comrade is badly hurt" }
    }
    let near = every enemy in enemies where can_reach(enemy);
    if leader.target in near { start strike(leader.target) because "the leader attacks it" }
    let prey = pick enemy in near with most harm(me, enemy) / enemy.hits;
    if prey != nobody { start strike(prey) because "it is the easiest kill within reach" }
    let wounded = pick enemy in enemies where enemy.hits < enemy.max_hits and turns_to(enemy) <= 4;
    if wounded != nobody { start help(wounded) because "there is a fight nearby" }

    if group.dragon != nobody and group.ready { start storm(group.dragon) because "the band is ready" }
    if group.dragon != nobody { start gather(group.dragon) because "nobody storms a dragon alone" }
    if group.goal != nothing { start march because `the band's goal is ${group.goal}` }
    start hunt because "no obelisk is left to take"
}

fn enlist() {
    let band = my.number % max(1, floor(army.len / 5));
    join(`band ${band}`);
    take_role(if my.kind == "mage" { "healer" } else if my.range > 1 { "shooter" } else { "fighter" });
    if leader == me and obelisks.len > 0 { group.goal = obelisks[band % obelisks.len] }
}

fn plan() {
    group.round = round;
    if group.goal == nothing or group.goal.owner == "ours" {
        group.goal = pick obelisk in obelisks where obelisk.owner != "ours" with least turns_to(obelisk);
    }
    group.dragon = pick dragon in dragons where distance(dragon, group.goal ?? me) <= 2 with least dragon.hits;
    if group.dragon == nobody { group.waited = 0; return }

    // Three fighters are enough. A band that has fewer must not wait for ever.
    let fighters = every one in members where one.role == "fighter" and can_reach(one, group.dragon);
    if fighters.len > 0 or can_reach(group.dragon) { group.waited += 1 }
    group.ready = fighters.len >= 3 or group.waited > 3;
}

fn tend(patient)  { heal(patient) }
fn strike(enemy)  { attack(enemy) }
fn help(enemy)    { advance_on(enemy) }
fn storm(dragon)  { if can_reach(dragon) { attack(dragon) } else { advance_on(dragon) } }
fn gather(dragon) { approach(dragon) }
fn march()        { advance_on(group.goal) }
fn hunt()         { advance_on((pick enemy in enemies with least turns_to(enemy)) ?? me) }
