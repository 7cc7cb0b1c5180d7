//! Mutation, selection and crossover on plain lists of numbers.
//!
//! A few games say little about one mutant, so no single winner is trusted: the next ancestor is a
//! cross of the winners of many contests, in which the luck cancels out.

use crate::Dice;
use std::f32::consts::TAU;

/// How far each gene may stray: in proportion to its size, so that weights of 0.01 and of 500 are
/// tuned alike, but never by so little that a gene is trapped at zero.
pub(super) fn scales(ancestor: &[f32], start: &[f32]) -> Vec<f32> {
    // A gene that starts at zero takes the smallest size: too large a one would drown all the others.
    let sizes = start.iter().map(|gene| gene.abs()).filter(|&size| size > 0.0);
    let smallest = sizes.reduce(f32::min).unwrap_or(1.0);
    let floor = |first: f32| if first == 0.0 { smallest } else { first.abs() / 4.0 };
    ancestor.iter().zip(start).map(|(gene, &first)| gene.abs().max(floor(first))).collect()
}

/// A random change to every gene. One twin gets it added, and the other subtracted.
pub(super) fn mutation(scales: &[f32], dice: &mut Dice) -> Vec<f32> {
    // The Box-Muller transform: two even draws make one from the bell curve.
    let mut bell_curve = || (-2.0 * (1.0 - dice.fraction()).ln()).sqrt() * (TAU * dice.fraction()).cos();
    scales.iter().map(|scale| scale * bell_curve()).collect()
}

/// The average of the winning twins' mutations, in which the clearer wins count for more.
///
/// `leads` says by how much each first twin did better than the second. Level twins add nothing,
/// so a generation that learns nothing changes nothing.
pub(super) fn cross(mutations: &[Vec<f32>], leads: &[f64]) -> Vec<f32> {
    let all_ranks = (leads.len() * (leads.len() + 1) / 2) as f32;
    let mut child = vec![0.0; mutations.first().map_or(0, Vec::len)];
    for (mutation, lead) in mutations.iter().zip(leads).filter(|(_, lead)| **lead != 0.0) {
        let smaller = leads.iter().filter(|other| other.abs() < lead.abs()).count() as f32;
        let equal = leads.iter().filter(|other| other.abs() == lead.abs()).count() as f32;
        let share = (smaller + (equal + 1.0) / 2.0) / all_ranks * lead.signum() as f32;
        child.iter_mut().zip(mutation).for_each(|(gene, change)| *gene += share * change);
    }
    child
}
