//! GIF files of the presses of Lights Out.

use crate::support::*;
use lueur::classroom::export::animation::{BoardLayout, LampShape};
use lueur::lights::graphs::Diagram;
use lueur::lights::{Mode, Puzzle};
use lueur::worker::lights::{AnimatePresses, NoSolution, Presses, Solve};

const LIT_COLOUR: Colour = [0xff, 0xb9, 0x2e];
const MARK_COLOUR: Colour = [0x5f, 0xd4, 0xff];

fn create_job(side: i32, presses: Presses) -> AnimatePresses {
    let centres = (0..side * side).map(|cell| [100 * (cell % side) + 50, 100 * (cell / side) + 50]).collect();
    let diagram = Diagram { centres, edges: Vec::new() };
    AnimatePresses {
        layout: BoardLayout { shape: LampShape::Square, diagram, origin: [0, 0], size: [100 * side; 2] },
        presses,
    }
}

/// The cells of a small board that have `colour` at `offset` hundredths of a cell to the right of their centre.
fn find_cells(frame: &Frame, side: usize, offset: usize, colour: Colour) -> Vec<usize> {
    let to_pixel = |length: usize| (length + 15) * frame.width / (100 * side + 30);
    let has_colour = |cell: &usize| {
        frame.get_pixel(to_pixel(100 * (cell % side) + 50 + offset), to_pixel(100 * (cell / side) + 50))
            == colour
    };
    (0..side * side).filter(has_colour).collect()
}

fn list_lit_cells(puzzle: &Puzzle) -> Vec<usize> {
    (0..puzzle.board.len()).filter(|&cell| puzzle.board[cell] == 1).collect()
}

/// Replays the thick rings of `frames` on `puzzle`, checks each board, and returns the presses.
fn replay_frames(frames: &[Frame], side: usize, mut puzzle: Puzzle) -> Vec<usize> {
    let mut all_presses = Vec::new();
    for frame in frames {
        assert_eq!(find_cells(frame, side, 0, LIT_COLOUR), list_lit_cells(&puzzle));
        let presses = find_cells(frame, side, 27, MARK_COLOUR);
        puzzle = puzzle.after_presses(&presses);
        all_presses.extend(presses);
    }
    all_presses
}

#[test]
fn a_solution_is_played_one_press_a_frame() {
    let puzzle: Puzzle = "111\n111\n111".parse().unwrap();
    let frames =
        decode_frames(&run_job(create_job(3, Presses::Solution(Solve::new(puzzle.clone())))).unwrap());
    assert_eq!(frames.len(), 6);
    assert_eq!(replay_frames(&frames, 3, puzzle), [0, 2, 4, 6, 8]);
    assert_eq!(find_cells(&frames[1], 3, 32, MARK_COLOUR), [2, 4, 6, 8]);
    assert_eq!(frames[5].count_pixels(LIT_COLOUR), 0);
    assert!(frames[5].centiseconds > frames[4].centiseconds);
}

#[test]
fn a_solution_keeps_the_order_of_its_mode() {
    let mut puzzle: Puzzle = "111\n111\n111".parse().unwrap();
    let solve = Solve { mode: Mode::LitOnly, ..Solve::new(puzzle.clone()) };
    let frames = decode_frames(&run_job(create_job(3, Presses::Solution(solve))).unwrap());
    for cell in replay_frames(&frames, 3, puzzle.clone()) {
        assert_eq!(puzzle.board[cell], 1);
        puzzle = puzzle.after_presses(&[cell]);
    }
    assert!(puzzle.is_solved());
}

#[test]
fn an_unsolvable_board_has_no_animation() {
    let puzzle = "1000\n0000\n0000\n0000".parse().unwrap();
    assert_eq!(run_job(create_job(4, Presses::Solution(Solve::new(puzzle)))), Err(NoSolution::Impossible));
}

#[test]
fn a_step_may_press_several_cells() {
    let start: Puzzle = "101\n000\n000".parse().unwrap();
    let presses = Presses::Steps { start: start.clone(), steps: vec![vec![3, 5], vec![6, 8]] };
    let frames = decode_frames(&run_job(create_job(3, presses)).unwrap());
    assert_eq!(frames.len(), 3);
    assert_eq!(find_cells(&frames[0], 3, 32, MARK_COLOUR), [3, 5]);
    assert_eq!(replay_frames(&frames, 3, start), [3, 5, 6, 8]);
}

#[test]
fn a_long_solution_has_several_presses_a_frame() {
    let puzzle = vec!["1".repeat(21); 21].join("\n").parse().unwrap();
    let frames = decode_frames(&run_job(create_job(21, Presses::Solution(Solve::new(puzzle)))).unwrap());
    assert!((76..=151).contains(&frames.len()), "{} frames", frames.len());
    assert_eq!(frames.last().unwrap().count_pixels(LIT_COLOUR), 0);
}
