package sudoku.boardtext.internal.sniff;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.IntStream;
import sudoku.boardtext.internal.dialect.FieldName;
import sudoku.boardtext.internal.dialect.FieldName.Role;
import sudoku.boardtext.internal.dialect.Roles;
import sudoku.boardtext.internal.dialect.Roles.Field;
import sudoku.boardtext.internal.text.Wording;

/**
 * Decides which field is the board and which its puzzle. A field counts as a board by its content or by its name;
 * either is enough. Where that leaves a choice, it refuses and names the option that settles it.
 */
final class RoleChooser {
    private static final int NONE = -1;

    private final Options options;
    private final Columns columns;

    /** The columns that hold boards and have no role yet. */
    private final List<Integer> boards;

    private int board;
    private int puzzle;

    private RoleChooser(Columns columns, Options options) {
        this.options = options;
        this.columns = columns;
        board = options.field() == null ? NONE : columns.find(options.field());
        puzzle = options.puzzleField() == null ? NONE : columns.find(options.puzzleField());
        boards = columns.byContent();
        boards.removeAll(List.of(board, puzzle));
        // Of two fields that name a puzzle, one with a board wins over one with a link.
        if (!hasPuzzle() && columns.withRole(boards, Role.PUZZLE).isEmpty()) {
            boards.addAll(columns.withRole(columns.withLinks(), Role.PUZZLE));
            boards.removeAll(List.of(board));
        }
    }

    /** What is known before a record has been seen. */
    static Roles fromOptions(Options options) {
        List<Field> kept = options.keptFields().stream().map(RoleChooser::named).toList();
        Field puzzle = options.puzzleField() == null ? null : named(options.puzzleField());
        Field board = named(options.field() == null ? "" : options.field());
        return new Roles(board, puzzle, options.field() != null, puzzle != null, 0, kept, Set.of(), options.given());
    }

    static Roles choose(Trial trial, Options options) {
        // Input that breaks off before its first record should say so, and not that a field is missing.
        return trial.entries == trial.broken
                ? fromOptions(options)
                : new RoleChooser(new Columns(trial), options).choose();
    }

    private Roles choose() {
        boolean chosen = board != NONE;
        if (board == NONE && options.grading()) {
            chooseAttempt();
        } else if (board == NONE) {
            chooseBoard();
        }
        if (options.grading() && !hasPuzzle()) {
            choosePuzzle();
        }

        List<Field> kept = new ArrayList<>();
        options.keptFields().forEach(name -> kept.add(columns.field(columns.find(name))));
        if (options.keptIfPresent().stream().anyMatch(name -> columns.named(name) != NONE)) {
            options.keptIfPresent().forEach(name -> kept.add(named(name)));
        }
        Field puzzleField = puzzle == NONE ? null : columns.field(puzzle);
        Field boardField = columns.field(board);
        Roles roles = new Roles(
                boardField, puzzleField, chosen, hasPuzzle(), columns.width, kept, columns.counts, options.given());
        if (options.grading() && roles.mayBeKey()) {
            requireNoRival();
        }
        return roles;
    }

    private boolean hasPuzzle() {
        return puzzle != NONE || options.puzzlesApart();
    }

    /** For checking: two boards are a puzzle and its answer, by their names where those tell and else in order. */
    private void chooseBoard() {
        int found = boards.size() + (puzzle == NONE ? 0 : 1);
        for (int column : columns.byName(found <= 1, found != 1 || hasPuzzle() || columns.showPuzzle(boards))) {
            if (column != puzzle && !boards.contains(column)) {
                boards.add(column);
            }
        }
        if (boards.isEmpty() && puzzle == NONE) {
            boards.addAll(columns.withLinks()); // with no board to tell of, a link is the puzzle
        }
        if (boards.size() > (puzzle == NONE ? 2 : 1) || (boards.isEmpty() && puzzle != NONE)) {
            throw new IllegalArgumentException("a record holds "
                    + Wording.count(boards.size(), puzzle == NONE ? "board" : "other board") + columns.listed(boards)
                    + "; say which one to check with --field, and its puzzle with --puzzle-field");
        }
        if (boards.size() == 2) {
            Collections.sort(boards);
            boards.sort(Comparator.comparing(column -> columns.name(column).role()));
            puzzle = boards.remove(0);
        }
        board = boards.isEmpty() ? 0 : boards.get(0);
    }

    /** An attempt by name wins; else it is the last board that is neither a puzzle nor a stored solution. */
    private void chooseAttempt() {
        Set<Integer> counted = new LinkedHashSet<>(columns.byName(false, true));
        counted.addAll(boards);
        counted.remove(puzzle);
        List<Integer> attempts = columns.withRole(counted, Role.ATTEMPT);
        if (attempts.isEmpty()) {
            attempts = unnamedBoards();
            if (attempts.size() == 2
                    && !hasPuzzle()
                    && columns.withRole(boards, Role.PUZZLE).isEmpty()) {
                attempts.remove(0);
            }
        }
        if (attempts.isEmpty() && columns.width > 1) {
            List<Integer> stored = columns.withRole(counted, Role.STORED_SOLUTION);
            String only = stored.isEmpty() ? "" : ", only a stored solution" + columns.listed(stored);
            throw new IllegalArgumentException("no field holds an attempt" + only + "; name one with --field");
        }
        board = attempts.isEmpty() ? 0 : only(attempts, "attempt", "--field");
        boards.removeAll(List.of(board));
    }

    /** One rival in the sample refuses all, or the key would be graded wherever the real attempt holds no board. */
    private void requireNoRival() {
        SortedSet<Integer> rivals = columns.possibleAttempts();
        rivals.removeAll(List.of(board, puzzle));
        if (!rivals.isEmpty() || columns.hasBoardOutsideRecords) {
            String rival = rivals.isEmpty()
                    ? "a board beside its record"
                    : columns.field(rivals.first()).describe();
            throw new IllegalArgumentException(columns.field(board).whyNotGraded(rival));
        }
    }

    /** A bare puzzle goes before a prompt that repeats it. A puzzle that is damaged throughout shows by its name. */
    private void choosePuzzle() {
        List<Integer> puzzles = columns.withRole(boards, Role.PUZZLE);
        if (puzzles.isEmpty()) {
            puzzles = unnamedBoards();
        }
        if (puzzles.isEmpty()) {
            puzzles = columns.withRole(IntStream.range(0, columns.width).boxed().toList(), Role.PUZZLE);
            puzzles.removeAll(List.of(board));
        }
        if (puzzles.isEmpty()) {
            throw new IllegalArgumentException(Options.NO_PUZZLE);
        }
        for (String name : List.of("puzzle", "quiz", "question", "prompt")) {
            List<Integer> plain = puzzles.stream()
                    .filter(column -> columns.name(column).text().startsWith(name))
                    .toList();
            puzzles = plain.isEmpty() ? puzzles : plain;
        }
        puzzle = only(puzzles, "puzzle", "--puzzle-field");
    }

    private List<Integer> unnamedBoards() {
        List<Integer> unnamed = columns.withRole(boards, Role.NONE);
        unnamed.addAll(columns.withRole(boards, Role.BOARD));
        Collections.sort(unnamed);
        return unnamed;
    }

    private int only(List<Integer> candidates, String role, String option) {
        if (candidates.size() > 1) {
            throw new IllegalArgumentException(candidates.size() + " fields could be the " + role
                    + columns.listed(candidates) + "; name one with " + option);
        }
        return candidates.get(0);
    }

    private static Field named(String wanted) {
        return Columns.isPosition(wanted)
                ? new Field("", Integer.parseInt(wanted) - 1)
                : new Field(FieldName.normal(wanted), 0);
    }
}
