package sudoku.bootstrap.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.lang.ArchRule;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/**
 * The rules of a hexagon whose packages are {@code domain}, {@code application}, {@code adapters.*} and
 * {@code bootstrap} under one root. It needs ArchUnit alone, so it can be copied as it is.
 */
public final class HexagonRules {
    /** Exact packages: {@code java.util..} would let in logging, preferences and zip files. */
    private static final String[] PLAIN_JAVA = {
        "java.lang",
        "java.lang.invoke",
        "java.math",
        "java.time",
        "java.util",
        "java.util.concurrent..",
        "java.util.function",
        "java.util.stream",
        "org.jspecify.annotations"
    };

    private final String root;
    private final String domain;
    private final String application;
    private final String adapters;
    private final String bootstrap;
    private final String[] shared;

    /** Shared adapters, named by their package under {@code adapters}, are those that other adapters may use. */
    public HexagonRules(String root, String... sharedAdapters) {
        this.root = root;
        this.domain = root + ".domain..";
        this.application = root + ".application..";
        this.adapters = root + ".adapters.*..";
        this.bootstrap = root + ".bootstrap..";
        this.shared = Arrays.stream(sharedAdapters)
                .map(name -> root + ".adapters." + name + "..")
                .toArray(String[]::new);
    }

    /** A rule that finds no class to check fails, so a mistyped root cannot pass. */
    public List<ArchRule> all() {
        return List.of(
                everyClassIsInALayer(),
                dependenciesPointInward(),
                coreIsPlainJava(),
                coreLeavesTheProcessAlone(),
                adaptersAreIndependent(),
                internalsStayInside(),
                adaptersUseThePort(),
                packagesFormNoCycle(),
                onlyBootstrapInjects());
    }

    ArchRule everyClassIsInALayer() {
        return classes()
                .should()
                .resideInAnyPackage(domain, application, adapters, bootstrap)
                .as("every class is in a layer");
    }

    ArchRule dependenciesPointInward() {
        return layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("domain")
                .definedBy(domain)
                .layer("application")
                .definedBy(application)
                .layer("adapters")
                .definedBy(adapters)
                .layer("bootstrap")
                .definedBy(bootstrap)
                .whereLayer("bootstrap")
                .mayNotBeAccessedByAnyLayer()
                .whereLayer("adapters")
                .mayOnlyBeAccessedByLayers("bootstrap")
                .whereLayer("application")
                .mayOnlyBeAccessedByLayers("adapters", "bootstrap")
                .as("dependencies point inward");
    }

    ArchRule coreIsPlainJava() {
        return classes()
                .that()
                .resideInAnyPackage(domain, application)
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(domain, application)
                        .or(resideInAnyPackage(PLAIN_JAVA))
                        .or(equivalentTo(ByteOrder.class)))
                .as("the core is plain Java, with no I/O and no framework");
    }

    /** {@code java.lang} has to be allowed, and holds a few doors to the outside. */
    ArchRule coreLeavesTheProcessAlone() {
        return noClasses()
                .that()
                .resideInAnyPackage(domain, application)
                .should()
                .accessTargetWhere(describe("reaches the process", HexagonRules::reachesTheProcess))
                .as("the core leaves the console, the environment and the process alone");
    }

    ArchRule adaptersAreIndependent() {
        return slices().matching(root + ".adapters.(*)..")
                .should()
                .notDependOnEachOther()
                .ignoreDependency(alwaysTrue(), resideInAnyPackage(shared))
                .as("an adapter knows no other adapter but a shared one");
    }

    /** Sub-packages force types to be public. The name {@code internal} says that they are still no promise. */
    ArchRule internalsStayInside() {
        return noClasses()
                .that()
                .resideInAPackage(root + "..")
                .and()
                .resideOutsideOfPackages(shared)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(root + "..internal..")
                .as("only the shared adapter uses its internal packages");
    }

    ArchRule adaptersUseThePort() {
        return classes()
                .that()
                .resideInAPackage(adapters)
                .should()
                .onlyDependOnClassesThat(describe("are no use case", type -> !isUseCase(type)))
                .as("adapters reach a use case only through its port");
    }

    ArchRule packagesFormNoCycle() {
        return slices().matching(root + ".(**)").should().beFreeOfCycles().as("packages form no cycle");
    }

    ArchRule onlyBootstrapInjects() {
        return noClasses()
                .that()
                .resideOutsideOfPackage(bootstrap)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("com\\.google\\.inject\\.(Guice|Injector)")
                .as("only bootstrap makes or holds an injector");
    }

    private static boolean reachesTheProcess(JavaAccess<?> access) {
        return switch (access.getTargetOwner().getName()) {
            case "java.lang.System" -> !access.getName().equals("arraycopy");
            case "java.lang.Runtime" ->
                !List.of("getRuntime", "availableProcessors", "maxMemory").contains(access.getName());
            case "java.lang.ProcessBuilder", "java.lang.ProcessHandle" -> true;
            default -> access.getName().equals("printStackTrace");
        };
    }

    /** A use case is a class of the application that implements a port. A sealed interface is a value, not a port. */
    private boolean isUseCase(JavaClass type) {
        var inApplication = resideInAnyPackage(application);
        return inApplication.test(type)
                && !type.isInterface()
                && type.getAllRawInterfaces().stream()
                        .anyMatch(port ->
                                inApplication.test(port) && !port.reflect().isSealed());
    }
}
