package sudoku.bootstrap.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.lang.ArchCondition;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.ConditionEvents;
import com.tngtech.archunit.lang.SimpleConditionEvent;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiPredicate;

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
    private final List<Class<?>> drivingPorts;
    private String[] shared = {};
    private String[] libraries = {};

    /** The driving ports are the interfaces by which the use cases are called. */
    public HexagonRules(String root, Class<?>... drivingPorts) {
        this.root = root;
        this.domain = root + ".domain..";
        this.application = root + ".application..";
        this.adapters = root + ".adapters.*..";
        this.bootstrap = root + ".bootstrap..";
        this.drivingPorts = List.of(drivingPorts);
    }

    /** Names the adapters that other adapters may use, by their packages under {@code adapters}. */
    public HexagonRules sharing(String... names) {
        shared = packages(root + ".adapters.", names);
        return this;
    }

    /** Names the packages under the root that serve the shared adapters as libraries. */
    public HexagonRules withLibraries(String... names) {
        libraries = packages(root + ".", names);
        return this;
    }

    /**
     * A rule that finds no class to check fails, so a mistyped root cannot pass.
     *
     * @param drivingAdapters those that may call a driving port, by their packages under {@code adapters}
     */
    public List<ArchRule> all(String... drivingAdapters) {
        return List.of(
                everyClassIsInALayer(),
                dependenciesPointInward(),
                coreIsPlainJava(),
                coreLeavesTheProcessAlone(),
                adaptersAreIndependent(),
                internalsStayInside(),
                librariesStandApart(),
                adaptersUseThePort(),
                onlyDrivingAdaptersCallThePorts(drivingAdapters),
                packagesFormNoCycle(),
                onlyBootstrapInjects());
    }

    ArchRule everyClassIsInALayer() {
        return classes()
                .should()
                .resideInAnyPackage(domain, application, adapters, bootstrap)
                .orShould()
                .resideInAnyPackage(libraries)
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
                        .or(belongToAnyOf(ByteOrder.class, ByteBuffer.class, Charset.class, StandardCharsets.class)))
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
        return classes()
                .should(onlyUse("its own internal packages", (user, used) -> {
                    int internal = (used.getPackageName() + ".").indexOf(".internal.");
                    return internal < 0
                            || !used.getName().startsWith(root + ".")
                            || user.getName().startsWith(used.getName().substring(0, internal + 1));
                }))
                .as("only a module itself uses its internal packages");
    }

    /** So a team that does not need one can delete it, and change the shared adapters alone. */
    ArchRule librariesStandApart() {
        var library = resideInAnyPackage(libraries);
        var known = library.or(resideInAnyPackage(domain)).or(resideOutsideOfPackage(root + ".."));
        return classes()
                .should(onlyUse(
                        "what a library may, and a library only as a shared adapter",
                        (user, used) -> library.test(user)
                                ? known.test(used)
                                : !library.test(used)
                                        || resideInAnyPackage(shared).test(user)))
                .as("a library knows only the domain, and only a shared adapter knows it");
    }

    ArchRule onlyDrivingAdaptersCallThePorts(String... drivingAdapters) {
        return noClasses()
                .that()
                .resideOutsideOfPackages(packages(root + ".adapters.", drivingAdapters))
                .and()
                .resideOutsideOfPackage(application)
                .should()
                .accessTargetWhere(describe("calls a driving port", this::callsADrivingPort))
                .as("driving ports are called by driving adapters and the core alone");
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

    /** A static method of a port only makes its use case, which is wiring. */
    private boolean callsADrivingPort(JavaAccess<?> access) {
        return isDrivingPort(access.getTargetOwner())
                && access.getTarget().resolveMember().stream()
                        .noneMatch(member -> member.getModifiers().contains(JavaModifier.STATIC))
                && !access.getName().equals("<init>");
    }

    /** A use case is a class of the application that implements a driving port. */
    private boolean isUseCase(JavaClass type) {
        return resideInAnyPackage(application).test(type) && !type.isInterface() && isDrivingPort(type);
    }

    private boolean isDrivingPort(JavaClass type) {
        return drivingPorts.stream().anyMatch(type::isAssignableTo);
    }

    private static ArchCondition<JavaClass> onlyUse(String what, BiPredicate<JavaClass, JavaClass> allowed) {
        return new ArchCondition<>("use " + what) {
            @Override
            public void check(JavaClass user, ConditionEvents events) {
                user.getDirectDependenciesFromSelf().stream()
                        .filter(use -> !allowed.test(user, use.getTargetClass().getBaseComponentType()))
                        .forEach(use -> events.add(SimpleConditionEvent.violated(use, use.getDescription())));
            }
        };
    }

    private static String[] packages(String prefix, String... names) {
        return Arrays.stream(names).map(name -> prefix + name + "..").toArray(String[]::new);
    }
}
