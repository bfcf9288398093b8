package sudoku.bootstrap.architecture;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.architecture.Repository.find;
import static sudoku.bootstrap.architecture.Repository.read;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each row of the page's table of what to keep must compile by itself, with the libraries that the row names. */
class OwnServiceTest {
    static List<String> rowsToKeep() {
        return find("(?m)^(\\| \\[.*)$", read("docs/own-service.md"));
    }

    @ParameterizedTest
    @MethodSource("rowsToKeep")
    void whatThePageSaysToKeepCompilesWithNoOtherClassOfThisProject(String row, @TempDir Path classes) {
        String[] columns = row.split("\\|", -1);
        Path folder = Path.of("..", "docs", find("\\]\\((.*?)\\)", columns[1]).get(0));
        List<String> arguments = new ArrayList<>(
                List.of("-proc:none", "-encoding", "UTF-8", "-d", classes.toString(), "-cp", jars(columns[3])));
        find("`(\\w+)`", columns[2])
                .forEach(name -> arguments.add(folder.resolve(name + ".java").toString()));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();

        int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));

        assertThat(status).as("%s", errors).isZero();
    }

    private static String jars(String libraries) {
        List<String> names = find("`([a-z-]+)`", libraries);
        return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(jar -> names.stream().anyMatch(new File(jar).getName()::startsWith))
                .collect(joining(File.pathSeparator));
    }
}
