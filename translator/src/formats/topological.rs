//! Orders definitions so that each comes after those that it uses.

/// Kahn's topological sort. `uses[n]` has the index of each item that item `n` depends on. An item
/// that is in a cycle, or that depends on one, is left out.
pub fn order(uses: &[Vec<usize>]) -> Vec<usize> {
    let mut waiting = Vec::from_iter(uses.iter().map(Vec::len));
    let mut users = vec![Vec::new(); uses.len()];
    for (user, own) in uses.iter().enumerate() {
        for &used in own {
            users[used].push(user);
        }
    }
    let mut ready = Vec::from_iter((0..uses.len()).filter(|&item| waiting[item] == 0));
    let mut order = Vec::new();
    while let Some(used) = ready.pop() {
        order.push(used);
        for &user in &users[used] {
            waiting[user] -= 1;
            ready.extend((waiting[user] == 0).then_some(user));
        }
    }
    order
}
