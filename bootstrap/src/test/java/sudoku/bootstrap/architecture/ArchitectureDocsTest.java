package sudoku.bootstrap.architecture;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.bootstrap.architecture.Repository.MODULES;
import static sudoku.bootstrap.architecture.Repository.blocks;
import static sudoku.bootstrap.architecture.Repository.files;
import static sudoku.bootstrap.architecture.Repository.find;
import static sudoku.bootstrap.architecture.Repository.pages;
import static sudoku.bootstrap.architecture.Repository.read;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keeps what the pages say of the code true. */
class ArchitectureDocsTest {
    private static final String GUIDE = "docs/architecture.md";

    @Test
    void everyModuleDiagramShowsTheDependenciesInThePoms() {
        List<String> declared = MODULES.stream()
                .flatMap(module -> dependenciesOf(module).stream().map(target -> nameOf(module) + " --> " + target))
                .toList();

        assertThat(blocks(GUIDE, "mermaid")).hasSize(1);
        for (String page :
                List.of(GUIDE, "README.md").stream().filter(pages()::contains).toList()) {
            for (String diagram : blocks(page, "mermaid")) {
                assertThat(arrows(diagram)).as(page).containsExactlyInAnyOrderElementsOf(declared);
            }
        }
    }

    @Test
    void everyArrowIsUsedBySomeClass() {
        Set<String> used = Production.CLASSES.stream()
                .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                .map(use -> moduleOf(use.getOriginClass()) + " --> " + moduleOf(use.getTargetClass()))
                .collect(toSet());

        assertThat(used).containsAll(arrows(blocks(GUIDE, "mermaid").get(0)));
    }

    @Test
    void theGuideGivesTheMessageOfEveryRule() {
        assertThat(find("(?m)^\\| \"(.*?)\" \\|", read(GUIDE)))
                .isEqualTo(
                        Production.RULES.stream().map(ArchRule::getDescription).toList());
    }

    @ParameterizedTest
    @ValueSource(strings = {GUIDE, "docs/recipes.md"})
    void everyClassThatAPageNamesIsDeclaredOrImportedInTheSource(String page) {
        Set<String> known = MODULES.stream()
                .flatMap(module -> files(module + "/src", ".java").stream())
                .flatMap(file ->
                        find("(?:class |interface |record |enum |import [a-z.]+)([A-Z]\\w+)", read(file)).stream())
                .collect(toSet());

        assertThat(find("`@?([A-Z][a-z]\\w*)[`.]", read(page))).isNotEmpty().allMatch(known::contains);
    }

    @Test
    void everyJavaBlockStandsInCodeThatTheBuildCompiles() {
        List<String> sources = MODULES.stream()
                .flatMap(module -> files(module + "/src", ".java").stream())
                .map(file -> unindented(read(file)))
                .toList();

        assertThat(pages().stream().flatMap(page -> blocks(page, "java").stream()))
                .isNotEmpty()
                .allMatch(
                        block -> sources.stream().anyMatch(source -> source.contains(unindented(block))),
                        "stands in the source");
    }

    @Test
    void theDependencyInTheRecipesHasTheProjectsVersion() {
        String version = "<version>(.*?)</version>";

        assertThat(find(version, read("docs/recipes.md")))
                .containsOnly(find(version, read("pom.xml")).get(0));
    }

    private static List<String> dependenciesOf(String module) {
        return find("<dependency>\\s*<groupId>sudoku</groupId>\\s*<artifactId>(.*?)<", read(module + "/pom.xml"));
    }

    private static List<String> arrows(String diagram) {
        return find("(?m)^\\s*(.*-->.*?)\\s*$", diagram);
    }

    private static String moduleOf(JavaClass type) {
        return MODULES.stream()
                .map(ArchitectureDocsTest::nameOf)
                .filter(module -> type.getName().startsWith("sudoku." + packageOf(module) + "."))
                .findAny()
                .orElse("a library");
    }

    private static String nameOf(String folder) {
        return folder.substring(folder.indexOf('/') + 1);
    }

    private static String packageOf(String module) {
        return module.startsWith("adapters") ? module.replace('-', '.') : module.replace("-", "");
    }

    private static String unindented(String code) {
        return code.strip().lines().map(String::strip).collect(joining("\n", "\n", "\n"));
    }
}
