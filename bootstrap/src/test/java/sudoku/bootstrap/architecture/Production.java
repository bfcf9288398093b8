package sudoku.bootstrap.architecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import java.util.List;
import sudoku.application.CheckSudoku;
import sudoku.application.GradeAnswers;

/** The product's classes, imported once, and the rules that they keep. */
final class Production {
    static final List<ArchRule> RULES = new HexagonRules("sudoku", CheckSudoku.class, GradeAnswers.class)
            .sharing("format")
            .withLibraries("boardtext")
            .all("cli", "http");
    static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("sudoku");

    private Production() {}
}
