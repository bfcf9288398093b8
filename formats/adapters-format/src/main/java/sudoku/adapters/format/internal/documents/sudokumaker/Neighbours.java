package sudoku.adapters.format.internal.documents.sudokumaker;

import static java.util.stream.Collectors.toSet;
import static sudoku.adapters.format.internal.documents.sudokumaker.ClueTypes.BLACK_DOTS;
import static sudoku.adapters.format.internal.documents.sudokumaker.ClueTypes.MAXIMUM;
import static sudoku.adapters.format.internal.documents.sudokumaker.ClueTypes.MINIMUM;
import static sudoku.adapters.format.internal.documents.sudokumaker.ClueTypes.WHITE_DOTS;
import static sudoku.adapters.format.internal.documents.sudokumaker.ClueTypes.XV;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.adapters.format.internal.documents.Mapping;

/**
 * Rules that hold between all neighbours but those that a mark excuses. SudokuMaker lets each entry say what is banned
 * and which marks excuse, where a key has one fixed meaning. This says when the two agree.
 *
 * @param all the entries of the document
 */
record Neighbours(List<Entry> all) {
    static final int NONCONSECUTIVE = 15;

    /** The rule of the whole grid that an entry's bans amount to, if it bans anything. */
    static Optional<String> ruleOf(Entry entry) {
        if (entry.type() != NONCONSECUTIVE && !Mapping.isSet(entry.json().get("negative"))) {
            return Optional.empty();
        }
        return switch (entry.type()) {
            case NONCONSECUTIVE, WHITE_DOTS -> Optional.of("nonconsecutive");
            case BLACK_DOTS -> Optional.of("negative:ratio");
            case XV -> Optional.of("negative:xv");
            default -> Optional.empty();
        };
    }

    /** Whether the keys ban, and excuse, the very pairs of neighbours that this entry does. */
    boolean agreeOn(Entry entry) {
        if (entry.type() == MAXIMUM || entry.type() == MINIMUM) {
            return !entry.hasMarks() || isAlone(entry);
        }
        if (ruleOf(entry).isEmpty()) {
            return true;
        }
        Set<Integer> banned = Set.copyOf(entry.fields().negative());
        return switch (entry.type()) {
            case NONCONSECUTIVE -> doBlackDotsExcuse();
            case WHITE_DOTS -> banned.equals(Set.of(1)) && doBlackDotsExcuse();
            case BLACK_DOTS -> banned.equals(ratiosOf(entry)) && isAlone(entry) && doWhiteDotsExcuse();
            default -> banned.equals(Set.of(5, 10)) && isAlone(entry);
        };
    }

    /** A key lets the marks of all entries excuse, and an entry only its own. */
    private boolean isAlone(Entry entry) {
        return withMarks(entry.type()).allMatch(other -> other.place().equals(entry.place()));
    }

    private boolean doBlackDotsExcuse() {
        return withMarks(BLACK_DOTS)
                .allMatch(
                        dots -> dots.json().path("overrideNegativeDifferences").asBoolean(true));
    }

    private boolean doWhiteDotsExcuse() {
        return withMarks(WHITE_DOTS)
                .allMatch(dots -> dots.json().path("overrideNegativeRatios").asBoolean(true));
    }

    private Stream<Entry> withMarks(int type) {
        return all.stream().filter(entry -> entry.type() == type && entry.hasMarks());
    }

    /** What {@code negative:ratio} bans: the ratios that the black dots show, or 2 if there is none. */
    private static Set<Integer> ratiosOf(Entry dots) {
        return dots.hasMarks()
                ? dots.fields().clues().stream().map(Entry.Item::value).collect(toSet())
                : Set.of(2);
    }
}
