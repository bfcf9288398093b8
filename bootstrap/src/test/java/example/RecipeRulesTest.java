package example;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import example.shop.application.PlaceOrder;
import org.junit.jupiter.api.Test;
import sudoku.bootstrap.architecture.HexagonRules;

class RecipeRulesTest {
    @Test
    void anotherRootPackageKeepsTheSameRules() {
        JavaClasses classes = new ClassFileImporter().importPackages("example.shop");
        for (ArchRule rule : new HexagonRules("example.shop", PlaceOrder.class).all("web")) {
            rule.check(classes);
        }
    }
}
