package sudoku.bootstrap.architecture;

import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import broken.application.Port;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.util.stream.Stream;
import org.assertj.core.api.AbstractThrowableAssert;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** The product keeps every rule, and every rule catches its mistake in the hexagon under {@code broken}. */
class ArchitectureTest {
    private static final JavaClasses BROKEN = new ClassFileImporter().importPackages("broken");

    private final HexagonRules rules =
            new HexagonRules("broken", Port.class).sharing("format").withLibraries("library");

    @TestFactory
    Stream<DynamicTest> theProductKeepsEveryRule() {
        return Production.RULES.stream()
                .map(rule -> dynamicTest(rule.getDescription(), () -> rule.check(Production.CLASSES)));
    }

    @Test
    void aClassOutsideTheLayersIsCaught() {
        assertBroken(rules.everyClassIsInALayer(), "every class is in a layer")
                .hasMessageContaining("Class <broken.common.Stray> does not reside in any package");
    }

    @Test
    void eachDependencyThatPointsOutwardIsCaught() {
        assertBroken(rules.dependenciesPointInward(), "dependencies point inward")
                .hasMessageContainingAll(
                        "<broken.domain.Outward.port> has type <broken.application.Port>",
                        "<broken.application.UseCase.adapter> has type <broken.adapters.cli.Command>",
                        "<broken.adapters.cli.Command.wiring> has type <broken.bootstrap.Wiring>");
    }

    @Test
    void filesSocketsAndFrameworksInTheCoreAreCaught() {
        assertBroken(rules.coreIsPlainJava(), "the core is plain Java, with no I/O and no framework")
                .hasMessageContainingAll(
                        "<broken.domain.Impure.file> has type <java.io.File>",
                        "<broken.domain.Impure.socket> has type <java.net.Socket>",
                        "<broken.domain.Impure.path> has type <java.nio.file.Path>",
                        "<broken.application.UseCase> is annotated with <com.google.inject.Singleton>");
    }

    @Test
    void aCoreThatPrintsOrStartsAProcessIsCaught() {
        assertBroken(
                        rules.coreLeavesTheProcessAlone(),
                        "the core leaves the console, the environment and the process alone")
                .hasMessageContainingAll(
                        "gets field <java.lang.System.out>",
                        "calls method <java.lang.System.getenv(",
                        "calls method <java.lang.Runtime.halt(",
                        "calls constructor <java.lang.ProcessBuilder.",
                        "printStackTrace()>");
    }

    @Test
    void anAdapterThatUsesAnotherIsCaughtUnlessThatIsShared() {
        assertBroken(rules.adaptersAreIndependent(), "an adapter knows no other adapter but a shared one")
                .hasMessageContainingAll(
                        "<broken.adapters.http.Route.sibling> has type <broken.adapters.cli.Command>",
                        "<broken.adapters.format.Parser.user> has type <broken.adapters.http.Route>")
                .hasMessageNotContaining("Route.shared");
    }

    @Test
    void aModuleThatUsesTheInternalsOfAnotherIsCaught() {
        assertBroken(rules.internalsStayInside(), "only a module itself uses its internal packages")
                .hasMessageContainingAll(
                        "<broken.adapters.http.Route.secret> has type <broken.adapters.format.internal.",
                        "<broken.adapters.format.Parser.guess> has type <broken.library.internal.")
                .hasMessageNotContaining("Reader.guess");
    }

    @Test
    void aLibraryThatKnowsAPortOrServesADrivingAdapterIsCaught() {
        assertBroken(rules.librariesStandApart(), "a library knows only the domain, and only a shared adapter knows it")
                .hasMessageContainingAll(
                        "<broken.library.Reader.port> has type <broken.application.Port>",
                        "<broken.adapters.http.Route.library> has type <broken.library.Reader>")
                .hasMessageNotContaining("Parser.library");
    }

    @Test
    void aSharedAdapterThatCallsADrivingPortIsCaught() {
        assertBroken(
                        rules.onlyDrivingAdaptersCallThePorts("cli", "http"),
                        "driving ports are called by driving adapters and the core alone")
                .hasMessageContaining("<broken.adapters.format.Parser.parse(broken.application.Port)> calls method")
                .hasMessageNotContaining("Command");
    }

    @Test
    void anAdapterThatGoesAroundThePortIsCaught() {
        assertBroken(rules.adaptersUseThePort(), "adapters reach a use case only through its port")
                .hasMessageContaining("<broken.adapters.cli.Command.useCase> has type <broken.application.UseCase>")
                .hasMessageNotContaining("Command.port");
    }

    @Test
    void aCycleOfPackagesIsCaughtEvenWithinALayer() {
        JavaClasses adapters = new ClassFileImporter().importPackages("broken.adapters");

        assertThatThrownBy(() -> rules.packagesFormNoCycle().check(adapters))
                .hasMessageContaining("Rule 'packages form no cycle' was violated")
                .hasMessageContainingAll("Cycle detected: Slice adapters.format", "Parser.user", "Route.shared");
    }

    @Test
    void anInjectorOutsideBootstrapIsCaught() {
        assertBroken(rules.onlyBootstrapInjects(), "only bootstrap makes or holds an injector")
                .hasMessageContainingAll(
                        "<broken.adapters.http.Route.injector> has type <com.google.inject.Injector>",
                        "calls method <com.google.inject.Guice.createInjector(")
                .hasMessageNotContaining("Wiring");
    }

    @Test
    void aMistypedRootFailsInsteadOfPassing() {
        JavaClasses none = new ClassFileImporter().importPackages("sudoko");
        for (ArchRule rule : new HexagonRules("sudoko").all()) {
            assertThatThrownBy(() -> rule.check(none), rule.getDescription()).isInstanceOf(AssertionError.class);
        }
    }

    private static AbstractThrowableAssert<?, ?> assertBroken(ArchRule rule, String message) {
        return assertThatThrownBy(() -> rule.check(BROKEN)).hasMessageContaining("Rule '" + message + "' was violated");
    }
}
