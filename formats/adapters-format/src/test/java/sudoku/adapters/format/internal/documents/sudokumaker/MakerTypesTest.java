package sudoku.adapters.format.internal.documents.sudokumaker;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.adapters.format.internal.documents.Samples.document;
import static sudoku.adapters.format.internal.documents.Samples.maker;
import static sudoku.adapters.format.internal.documents.Samples.parse;
import static sudoku.adapters.format.internal.documents.Samples.rulesOf;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.adapters.format.internal.documents.Variant;
import sudoku.domain.Cell;
import sudoku.domain.Clue;

/** Each SudokuMaker type against its f-puzzles twin, on a 4×4 grid. In a twin, #23 stands for R2C3. */
class MakerTypesTest {
    private static String twin(String keys) {
        return document(keys == null ? "" : keys.replaceAll("#(\\d)(\\d)", "'R$1C$2'"));
    }

    private static List<String> described(Variant variant) {
        return variant.clues().stream().map(Clue::toString).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':10} | 'diagonal-':true
            {'type':11} | 'diagonal+':true
            {'type':12},{'type':12} | 'antiking':true
            {'type':13} | 'antiknight':true
            {'type':14} | 'disjointgroups':true
            {'type':15} | 'nonconsecutive':true
            {'type':100,'cells':[1]},{'type':100,'cells':[6]} | 'even':[{'cell':#12},{'cell':#23}]
            {'type':101,'cells':[4]} | 'odd':[{'cell':#21}]
            {'type':102,'cells':[5,6]} | 'maximum':[{'cell':#22},{'cell':#23}]
            {'type':103,'cells':[15]},{'type':103} | 'minimum':[{'cell':#44}]
            {'type':200,'clues':[{'edge':9,'value':1},{'edge':6,'value':2}]} \
                | 'difference':[{'cells':[#21,#22]},{'cells':[#13,#23],'value':'2'}]
            {'type':200,'negative':[1]},{'type':201,'clues':[{'edge':1,'value':2}]} \
                | 'nonconsecutive':true,'ratio':[{'cells':[#11,#12]}]
            {'type':201,'clues':[{'edge':23,'value':3}],'negative':[3]} \
                | 'ratio':[{'cells':[#34,#44],'value':'3'}],'negative':['ratio']
            {'type':201,'negative':[2]},{'type':200,'overrideNegativeRatios':false} | 'negative':['ratio']
            {'type':202,'clues':[{'edge':1,'value':5},{'edge':2,'value':10},{'edge':3,'value':0}],'negative':[10,5]} \
                | 'xv':[{'cells':[#11,#12],'value':'V'},{'cells':[#12,#13],'value':'X'},{'cells':[#13,#14]}],'negative':['xv']
            {'type':300,'thermometers':[[3],[1,0,4]]} | 'thermometer':[{'lines':[[#12,#11,#21]]}]
            {'type':300,'thermometers':[[1,6]],'slow':true} | 'slowthermometer':[{'lines':[[#12,#23]]}]
            {'type':301,'cages':[{'cells':[0,1],'value':3},{'cells':[]},{'cells':[5,10],'value':0}]} \
                | 'killercage':[{'cells':[#11,#12],'value':'3'},{'cells':[#22,#33]}]
            {'type':302,'groups':[[0,6,9],[3]]} \
                | 'clone':[{'cells':[#11],'cloneCells':[#23]},{'cells':[#11],'cloneCells':[#32]}]
            {'type':303,'clues':[{'corner':6},{'corner':8,'digits':[1,2]}]} \
                | 'quadruple':[{'cells':[#13,#14,#23,#24],'values':[1,2]}]
            {'type':305},{'type':305,'cells':[0,15]} | 'extraregion':[{'cells':[#11,#44]}]
            {'type':400,'lines':[[0,1],[8,9]]} | 'renban':[{'lines':[[#11,#12]]},{'lines':[[#31,#32]]}]
            {'type':401,'lines':[[0,1,5,0]],'minDifference':2} | 'whispers':[{'lines':[[#11,#12,#22,#11]],'value':'2'}]
            {'type':401,'lines':[[0,1]]} | 'whispers':[{'lines':[[#11,#12]],'value':'5'}]
            {'type':402,'lines':[[1,5,8]]} | 'palindrome':[{'lines':[[#12,#22,#31]]}]
            {'type':403,'lines':[[0,1,2]]} | 'betweenline':[{'lines':[[#11,#12,#13]]}]
            {'type':404,'lines':[[0,1,2]]} | 'regionsumline':[{'lines':[[#11,#12,#13]]}]
            {'type':406,'lines':[[0,1,2]],'groups':[16,2,12]} | 'entropicline':[{'lines':[[#11,#12,#13]]}]
            {'type':406,'lines':[[0,1,2]],'groups':[18,4,8]} | 'modularline':[{'lines':[[#11,#12,#13]]}]
            {'type':407,'lines':[[0,1,2]]} | 'lockout':[{'lines':[[#11,#12,#13]]}]
            {'type':408,'bulbsWithArrows':[{'bulbCells':[1,0],'arrows':[[1,2,3],[4,8]]}]} \
                | 'arrow':[{'cells':[#11,#12],'lines':[[#12,#13,#14],[#11,#31]]}]
            {'type':409,'lines':[[4,5],[0,1,2]]} | 'doublearrow':[{'lines':[[#11,#12,#13]]}]
            {'type':500,'clues':[{'outerCell':2,'value':5,'diagonal':-1},{'outerCell':3,'value':4,'diagonal':1}]} \
                | 'littlekillersum':[{'cell':#02,'direction':'DR','value':5},{'cell':#03,'direction':'DL','value':4}]
            {'type':500,'clues':[{'outerCell':23,'value':5,'diagonal':-1},{'outerCell':30,'value':9,'diagonal':1}]} \
                | 'littlekillersum':[{'cell':#35,'direction':'UL','value':5},{'cell':#50,'direction':'UR','value':9}]
            {'type':500,'clues':[{'outerCell':12,'value':5,'diagonal':-1},{'outerCell':17,'value':4,'diagonal':1}]} \
                | 'littlekillersum':[{'cell':#20,'direction':'DR','value':5},{'cell':#25,'direction':'DL','value':4}]
            {'type':501,'clues':[{'outerCell':1},{'outerCell':6,'value':0}]} | 'sandwichsum':[{'cell':#10,'value':'0'}]
            {'type':502,'clues':[{'outerCell':11,'value':3}]} | 'xsum':[{'cell':#15,'value':3}]
            {'type':503,'clues':[{'outerCell':31,'value':2}]} | 'skyscraper':[{'cell':#51,'value':2}]
            {'type':504,'clues':[{'outerCell':4,'value':2}]} | 'numberedroom':[{'cell':#04,'value':2}]
            {'type':600,'cells':[1,2]} | 'rowindexer':[{'cells':[#12]},{'cells':[#13]}]
            {'type':601,'cells':[4]} | 'columnindexer':[{'cells':[#21]}]
            {'type':2003},{'type':4000,'cells':[0]},{'type':4001,'solverIgnored':true} |
            {'type':13,'disabled':true},{'type':1000,'disabled':true},{'type':2000,'lines':[]},{'type':304,'cages':[]} |
            """)
    void aTypeHasTheRulesAndTheMarksOfItsTwin(String constraints, String keys) {
        Variant variant = parse(maker(constraints));

        assertThat(variant.signs()).isEmpty();
        assertThat(variant.marks()).isEqualTo(parse(twin(keys)).marks());
        assertThat(described(variant)).isEqualTo(described(parse(twin(keys))));
        assertThat(rulesOf(maker(constraints))).isEqualTo(rulesOf(twin(keys)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':400,'lines':[[0,1],[12,13],[2,6],[1,2]]} | 'renban':[{'lines':[[#41,#42]]},{'lines':[[#11,#12,#13,#23]]}]
            {'type':404,'lines':[[1,2,5],[2,3]],'singleRegionTotals':true} | 'regionsumline':[{'lines':[[#12,#22,#13,#14]]}]
            """)
    void linesThatShareACellAreOneClue(String constraints, String keys) {
        assertThat(rulesOf(maker(constraints))).isEqualTo(rulesOf(twin(keys)));
    }

    @Test
    void linesThatAreOneClueAreStillDrawnAsTheSetterDrewThem() {
        assertThat(parse(maker("{'type':400,'lines':[[0,1],[0,4]]}")).marks())
                .singleElement()
                .extracting(listed -> listed.mark().lines())
                .isEqualTo(List.of(List.of(new Cell(1, 1), new Cell(1, 2)), List.of(new Cell(1, 1), new Cell(2, 1))));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'type':16,'groups':[6,24]} | type 16
            {'type':304,'cages':[{'cells':[0],'value':'11'}]} | type 304
            {'type':306,'cells':[0]} | type 306
            {'type':405,'lines':[[0,1,2]]} | type 405
            {'type':777,'cells':{'any':'shape'}} | type 777
            {'type':406,'lines':[[0,1]],'groups':[10,20]} | type 406
            {'type':404,'lines':[[0,1,2],[1,5]]} | type 404
            {'type':301,'cages':[{'cells':[0,1],'value':3}],'solverIgnored':true} | type 301
            {'type':102,'cells':[0]},{'type':102,'cells':[1]} | type 102
            {'type':200,'negative':[2]} | type 200
            {'type':200,'clues':[{'edge':1}]} | type 200
            {'type':200,'negative':[1]},{'type':201,'clues':[{'edge':1,'value':2}],'overrideNegativeDifferences':false} | type 200
            {'type':15},{'type':201,'clues':[{'edge':1,'value':2}],'overrideNegativeDifferences':false} | type 15
            {'type':201,'negative':[2]},{'type':200,'clues':[{'edge':1,'value':1}],'overrideNegativeRatios':false} | type 201
            {'type':201,'negative':[2],'clues':[{'edge':1,'value':3}]} | type 201
            {'type':201,'negative':[2]},{'type':201,'clues':[{'edge':1,'value':2}]} | type 201
            {'type':202,'negative':[5]} | type 202
            {'type':202,'negative':[5,10]},{'type':202,'clues':[{'edge':1,'value':5}]} | type 202
            {'type':500,'clues':[{'outerCell':2,'value':5}]} | type 500
            {'type':502,'clues':[{'outerCell':0,'value':3}]} | type 502
            {'type':503,'clues':[{'outerCell':1,'value':3,'diagonal':-1}]} | type 503
            {'type':408,'bulbsWithArrows':[{'bulbCells':[0]}]} | arrow
            {'type':1000,'name':'No twins'} | script
            {'type':2000,'lines':[[{'x':0.5,'y':1}]]},{'type':2002,'symbols':[[1.5,1]]} | drawing
            {'type':2001,'cages':[{'cells':[0,1],'value':'3'}]} | drawing
            """)
    void whatNoKeyMeansExactlyIsASignThatItsDescriptionNames(String constraints, String name) {
        assertThat(parse(maker(constraints)).signs()).singleElement().satisfies(sign -> {
            assertThat(sign.name()).isEqualTo(name);
            assertThat(sign.description()).contains(name);
        });
    }

    @Test
    void theCluesOfAnEntryHoldEvenIfItsBansHaveNoKey() {
        assertThat(rulesOf(maker("{'type':202,'clues':[{'edge':1,'value':5}],'negative':[5]}")))
                .isEqualTo(rulesOf(twin("'xv':[{'cells':[#11,#12],'value':'V'}]")));
    }
}
