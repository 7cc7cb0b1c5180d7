// Uses most of the language once.
fn think() {
    join(if one_time_in(2) { "east" } else { "west" });
    take_role("walker");
    group.trips += 1;
    memory.notes = [me, point(1, 2), nothing, #{ luck: random(0, 1) }];
    set_alarm(4);
    start travel(floor(random(0, 9))) because `trip ${group.trips}`
}
fn travel(goal) {
    walk_to(goal);
    wait(1.5);
    say([me, goal, leader, group.trips, memory.notes]);
}
fn on_alarm() { interrupt with pause because "tired" }
fn on_hailed(by) { start follow(by) }
fn follow(other) { chase(other) }
fn pause() {
    let total = 0;
    for walker in everyone {
        total += place(walker) * 2 - 7 / 3 % 5;
    }
    while total > 10 && weather == "fine" { total -= 4; }
    let list = [1, 2.5, "three"];
    list[1] = min(total, 3);
    print("total " + total + list[2]);
    wait(2);
}
