package sudoku.adapters.format.read;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** What the name of a field, in a header or as a JSON key, says of its content. */
final class FieldNames {
    /** Puzzles sort before answers. */
    enum Role {
        PUZZLE,
        UNKNOWN,
        ANSWER
    }

    private static final Set<String> PUZZLES =
            Set.of("puzzle", "puzzles", "quiz", "quizzes", "quizes", "question", "questions", "clue", "clues");
    private static final Set<String> ANSWERS = Set.of("solution", "solutions", "answer", "answers", "board", "boards");

    /** Beside a puzzle, these are what a program made of it. */
    private static final Set<String> REPLIES = Set.of("response", "output", "prediction", "completion");

    /** Such as {@code model_answer} or {@code solution_str}, but not {@code solution_time}. */
    private static final Pattern ANSWER_AMONG_WORDS =
            Pattern.compile(".*(solution|answer)([ _]?(str|string|text|grid))?");

    private FieldNames() {}

    static String normal(String name) {
        return Tokens.trim(name).toLowerCase(Locale.ROOT);
    }

    static boolean tells(String name) {
        return role(name) != Role.UNKNOWN;
    }

    static boolean isPuzzle(String name) {
        return PUZZLES.contains(normal(name));
    }

    /** The role that the words of a name give, as in {@code quiz_text} or {@code Model answer}. */
    static Role role(String name) {
        Role role = Role.UNKNOWN;
        for (String word : name.split("[^A-Za-z]+|(?<=[a-z])(?=[A-Z])", -1)) {
            String lower = word.toLowerCase(Locale.ROOT);
            // The last word that tells wins, as in puzzle_solution; "board" says least, as in puzzle_board.
            if (PUZZLES.contains(lower) || lower.equals("initial") || lower.equals("unsolved")) {
                role = Role.PUZZLE;
            } else if (ANSWERS.contains(lower) && (role == Role.UNKNOWN || !lower.startsWith("board"))) {
                role = Role.ANSWER;
            }
        }
        return role;
    }

    /**
     * Whether a field in which no board was found is still meant for one, so that no other board passes in its place.
     * A field that numbers, counts or explains is not.
     *
     * @param values the field in a sample of records
     * @param found the names of the fields that do hold boards
     */
    static boolean promisesBoard(String field, List<Draft> values, List<String> found) {
        String name = normal(field);
        boolean named = PUZZLES.contains(name) || ANSWERS.contains(name);
        boolean surelyAnswer = List.of("solution", "answer", "answers").contains(name);
        if (found.isEmpty()) {
            return named;
        }
        if (found.size() > 1) {
            return surelyAnswer && values.stream().allMatch(Draft::isMissing);
        }
        if (named) {
            return surelyAnswer || !areCounts(values);
        }
        if (role(found.get(0)) != Role.PUZZLE || areCounts(values)) {
            return false;
        }
        return REPLIES.contains(name)
                || (ANSWER_AMONG_WORDS.matcher(name).matches()
                        && values.stream().allMatch(value -> value.isMissing() || value.meantAsCells()));
    }

    /** A number of eight digits or more is likelier what is left of a board. */
    private static boolean areCounts(List<Draft> values) {
        long counts = values.stream()
                .filter(value -> value.isScalar() && value.text().length() < 8)
                .count();
        return 2 * counts >= values.size();
    }
}
