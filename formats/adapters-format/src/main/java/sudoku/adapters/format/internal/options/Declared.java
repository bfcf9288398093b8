package sudoku.adapters.format.internal.options;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import sudoku.adapters.format.Option;

/** An option, with the way from its text to a value of its type. */
public record Declared<T>(
        String name, String label, String description, List<String> choices, Reach reach, Function<String, T> parser)
        implements Option {
    static Declared<String> text(String name, String label, String description) {
        return new Declared<>(name, label, description, List.of(), Reach.ALWAYS, text -> text);
    }

    /** Its value is the choice in lower case, however it was typed. */
    static Declared<String> choice(String name, String label, String description, List<String> choices) {
        return new Declared<>(
                name, label, description, choices, Reach.ALWAYS, text -> OptionText.choice(name, text, choices));
    }

    static Declared<Boolean> flag(String name, String description) {
        return text(name, "", description).as(text -> OptionText.flag(name, text));
    }

    <U> Declared<U> as(Function<T, U> conversion) {
        return new Declared<>(name, label, description, choices, reach, parser.andThen(conversion));
    }

    Declared<T> onlyFor(Reach narrower) {
        return new Declared<>(name, label, description, choices, narrower, parser);
    }

    /** Its value, if it is given. Throws {@link IllegalArgumentException} for a bad one. */
    public Optional<T> in(Map<String, String> given) {
        return Optional.ofNullable(given.get(name)).map(parser);
    }
}
