package sudoku.bootstrap.architecture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The checkout's files, by paths from its root. */
final class Repository {
    /** The folders of the modules. */
    static final List<String> MODULES = List.of(
            "domain",
            "application",
            "formats/board-text",
            "formats/adapters-format",
            "formats/adapters-binary",
            "adapters-cli",
            "adapters-http",
            "bootstrap");

    /** Maven runs tests in their module's folder. */
    private static final Path ROOT = Path.of("..");

    private Repository() {}

    static String read(String file) {
        try {
            return Files.readString(ROOT.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> files(String folder, String ending) {
        try (Stream<Path> paths = Files.walk(ROOT.resolve(folder))) {
            return paths.map(path -> ROOT.relativize(path).toString())
                    .filter(name -> name.endsWith(ending))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<String> pages() {
        return Stream.concat(Stream.of("README.md", "CONTRIBUTING.md"), files("docs", ".md").stream())
                .filter(page -> Files.exists(ROOT.resolve(page)))
                .toList();
    }

    /** The fenced blocks of a page that are in one language. */
    static List<String> blocks(String page, String language) {
        return find("(?s)```" + language + "\\R(.*?)```", read(page));
    }

    /** The first group of each match. */
    static List<String> find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
