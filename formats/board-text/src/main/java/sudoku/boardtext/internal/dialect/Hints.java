package sudoku.boardtext.internal.dialect;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import sudoku.boardtext.internal.cells.PuzzleLinks;
import sudoku.boardtext.internal.text.Span;

/**
 * What some fields show of rules beyond rows, columns and boxes. Immutable.
 *
 * @param stated the fields that turn a rule on, by their names as typed
 * @param text whether one describes rules or regions, or links to a variant
 * @param clueWord whether one has a word such as "cage", which may as well be somebody's name
 */
public record Hints(List<String> stated, boolean text, boolean clueWord) {
    public static final Hints NONE = new Hints(List.of(), false, false);
    private static final Hints TEXT = new Hints(List.of(), true, false);
    private static final Hints CLUE_WORD = new Hints(List.of(), false, true);

    /** Fewer words are a label, such as "3x3 boxes". */
    private static final int FEWEST_WORDS = 4;

    /** One is enough to act on, and a record may have thousands of keys. */
    private static final int MOST_STATED = 20;

    private static final Set<String> UNSET = Set.of("", "null", "none", "nan", "false", "no", "0", "0.0", "[]", "{}");

    /** Those of a field, and of the fields inside it. */
    public static Hints of(Fields fields, int index, GivenRules given) {
        return of(fields, index, given, false);
    }

    /** @param ofAttempt whether it stands in an attempt or its thinking, whose words are not the puzzle's */
    private static Hints of(Fields fields, int index, GivenRules given, boolean ofAttempt) {
        Hints hints = ofName(fields, index, given);
        boolean wordsCount = !ofAttempt && !fields.name(index).namesWordsOfAttempt();
        Fields inner = fields.inner(index);
        if (inner == null) {
            return wordsCount ? hints.and(ofText(fields.text(index), given)) : hints;
        }
        for (int i = 0; i < inner.count(); i++) {
            hints = hints.and(of(inner, i, given, !wordsCount));
        }
        return hints;
    }

    /** Those that a field gives by its name alone. */
    public static Hints ofName(Fields fields, int index, GivenRules given) {
        FieldName name = fields.name(index);
        return name.mayHintAtRule() ? ofName(name, fields.value(index).plain(), given) : NONE;
    }

    /** The same for a name and a value, in which a list or an object is written as JSON, as it is in a table. */
    public static Hints ofName(FieldName name, String value, GivenRules given) {
        String plain = value.toLowerCase(Locale.ROOT).replace(" ", "").strip();
        if (UNSET.contains(plain)) {
            return NONE;
        }
        boolean isList = plain.startsWith("[") || plain.startsWith("{");
        boolean isOn = isList || plain.equals("true") || plain.equals("yes");
        Hints stated = new Hints(List.of(name.written()), false, false);
        Hints byKey = switch (name.rule().beside(given)) {
            case CERTAIN -> stated;
            case LIKELY -> isOn ? stated : NONE;
            case CLUE_WORD, DIAGONAL -> isOn ? stated : CLUE_WORD;
            case REGIONS -> TEXT;
            case NONE -> NONE;
        };
        boolean describes = name.describesRules()
                && (isList
                        ? RuleWords.sayMoreThanUsual(value, 1) || plain.chars().noneMatch(Character::isLetter)
                        : RuleWords.sayMoreThanUsual(value, FEWEST_WORDS));
        return describes ? byKey.and(TEXT) : byKey;
    }

    private static Hints ofText(Span text, GivenRules given) {

        return PuzzleLinks.areIn(text) ? TEXT : RuleWords.nameClue(text, given.diagonals()) ? CLUE_WORD : NONE;
    }

    public boolean isEmpty() {
        return stated.isEmpty() && !text && !clueWord;
    }

    public Hints and(Hints other) {
        if (isEmpty() || other.isEmpty()) {
            return isEmpty() ? other : this;
        }
        List<String> names = other.stated.isEmpty()
                ? stated
                : Stream.concat(stated.stream(), other.stated.stream())
                        .distinct()
                        .limit(MOST_STATED)
                        .toList();
        return new Hints(names, text || other.text, clueWord || other.clueWord);
    }
}
