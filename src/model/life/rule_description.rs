//! States a rule in plain words.

use crate::life::{Neighbourhood, Rule, World};
use crate::msg;
use crate::text::Message;
use std::collections::BTreeSet;

/// The bit of a configuration of [`Rule::get_output`] for the cell itself.
const CENTRE_BIT: u16 = 1 << 4;

/// The sentences that state the rule of `world`.
pub fn describe_rule(world: World) -> Vec<Message> {
    let rule = world.rule();
    let mut sentences = match rule.wolfram_number() {
        Some(number) => vec![msg!("life-words-wolfram", number = number)],
        None => describe_transitions(rule),
    };
    if world.has_live_background() {
        let background = if world.is_background_alternating() { "alternating" } else { "alive" };
        sentences.push(msg!("life-words-background", background = background));
    }
    sentences
}

fn describe_transitions(rule: Rule) -> Vec<Message> {
    let mut sentences = Vec::new();
    match rule.neighbourhood() {
        Neighbourhood::Moore => {}
        Neighbourhood::Hexagonal => sentences.push(msg!("life-words-hexagonal")),
        Neighbourhood::VonNeumann => sentences.push(msg!("life-words-von-neumann")),
    }
    sentences.push(match describe_condition(rule, 0) {
        Some(condition) => msg!("life-words-birth", condition = condition),
        None => msg!("life-words-no-birth"),
    });
    let always_survives = rule.counts(true).len() > rule.neighbourhood().size().into();
    sentences.push(match describe_condition(rule, CENTRE_BIT) {
        Some(_) if always_survives => msg!("life-words-no-death"),
        Some(condition) => msg!("life-words-survival", condition = condition),
        None => msg!("life-words-no-survival"),
    });
    if rule.state_count() > 2 {
        sentences.push(msg!("life-words-dying", count = rule.state_count() - 2));
    }
    sentences
}

/// The neighbours with which a cell is alive next, if there are any. `centre` is 0 or [`CENTRE_BIT`].
fn describe_condition(rule: Rule, centre: u16) -> Option<Message> {
    let sufficient_counts = rule.counts(centre != 0);
    let mut partial_counts = BTreeSet::new();
    if !rule.is_totalistic() {
        let offsets = rule.neighbourhood().offsets();
        let neighbour_mask: u16 = offsets.iter().map(|(dx, dy)| 1 << (4 - 3 * dy - dx)).sum();
        let live_neighbours = (0..=neighbour_mask).filter(|bits| bits & !neighbour_mask == 0);
        let successful = live_neighbours.filter(|bits| rule.get_output(bits | centre));
        partial_counts.extend(successful.map(|bits| bits.count_ones() as u8));
        partial_counts.retain(|count| !sufficient_counts.contains(count));
    }
    let sufficient = describe_counts("life-words-neighbours", &sufficient_counts);
    let partial = describe_counts("life-words-arranged-neighbours", &Vec::from_iter(partial_counts));
    match (sufficient, partial) {
        (Some(first), Some(second)) => Some(msg!("life-words-either", first = first, second = second)),
        (sufficient, partial) => sufficient.or(partial),
    }
}

/// The message `id` with `counts` written as "1, 2 or 3", unless there is none.
fn describe_counts(id: &str, counts: &[u8]) -> Option<Message> {
    let (&last, others) = counts.split_last()?;
    let others: Vec<String> = others.iter().map(u8::to_string).collect();
    let list = msg!("life-words-list", length = counts.len(), others = others.join(", "), last = last);
    Some(msg!(id, counts = list, last = last))
}
