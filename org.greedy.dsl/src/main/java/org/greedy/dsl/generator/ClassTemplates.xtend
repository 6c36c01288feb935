package org.greedy.dsl.generator

import com.google.common.base.Splitter
import java.time.Duration
import java.util.ArrayList
import java.util.List
import org.greedy.dsl.ir.Expr
import org.greedy.dsl.ir.Question
import org.greedy.dsl.ir.Routine
import org.greedy.runtime.Budget
import org.greedy.runtime.Int
import org.greedy.runtime.ListValue
import org.greedy.runtime.Result
import org.greedy.runtime.Value
import org.greedy.runtime.Verdict
import org.greedy.runtime.Window
import org.greedy.runtime.code.Memo
import org.greedy.runtime.code.Operators

/** The templates of a class and its members. An instance writes one class. */
package class ClassTemplates {
    static val JUNIT = "org.junit.jupiter.api."

    val JavaClass target
    val String origin

    new(JavaClass target, String fileName) {
        this.target = target
        origin = JavaText.comment(fileName).replace("\n", " ")
    }

    def CharSequence declarations() {
        val methods = target.program.ownRoutines.map[publicMethods].immutableCopy + privateMethods
        '''
            /**
             * The declarations of «origin».
             *
             * <p>Any thread may use this class and what it returns; each remembers its own results and tables. Calls
             * run without a time limit and through the window below 32, unless made inside a
             * {@link org.greedy.runtime.Budget}.
             */
            public final class «target.name» {
                «fields»
                private «target.name»() {}
                «FOR method : methods»

                    «method»
                «ENDFOR»
            }
        '''.file
    }

    def CharSequence tests(List<Question> questions) {
        val verify = target.newMethodName("verify")
        // The results are named first, so that no label takes the name of a line.
        val names = questions.map[target.newMethodName("line" + span.line)].immutableCopy
        val methods = questions.indexed.map[value.test(names.get(key), verify)].toList + privateMethods
        '''
            /** The checks of «origin». One that is undecided is aborted: it neither passes nor fails.«IF questions.exists[isProof]» None is a proof.«ENDIF» */
            class «target.name» {
                private static final «Budget.type» «target.budget» = «Budget.type».UNLIMITED.withTimeout(«Duration.type».ofSeconds(60));

                «fields»
                «FOR method : methods»
                    «method»

                «ENDFOR»
                private static void «verify»(«Result.type» result) {
                    «junit("Assumptions")».assumeTrue(result.verdict() != «Verdict.type».UNDECIDED, result::toString);
                    «junit("Assertions")».assertTrue(result.verdict() != «Verdict.type».FAILS, result::toString);
                }
            }
        '''.file
    }

    /** The body comes first, because writing it is what finds the imports. */
    def private file(CharSequence body) '''
        «JavaGenerator.MARK» from «origin». Changes are lost when it is generated again.
        «IF target.program.javaPackage.present»
            package «target.program.javaPackage.get»;
        «ENDIF»

        «FOR name : target.imports AFTER "\n"»
            import «name»;
        «ENDFOR»
        «body»
    '''

    def private fields() '''
        «IF target.needsMemo»
            private static final «Memo.type» «target.memo» = new «Memo.type»();

        «ENDIF»
        «FOR constant : target.constants.entrySet»
            «field(constant.key, constant.value)»

        «ENDFOR»
    '''

    def private field(Value value, String name) '''
        private static final «(if (value instanceof Int) Int else ListValue).type» «name» = «Operators.type».constant(
                «Splitter.fixedLength(JavaText.LONGEST_STRING).split(value.toString).join(",\n") [
                    Splitter.fixedLength(100).split(it).join("\n+ ")[JavaText.string(it)]
                ]»).«IF value instanceof Int»asInt«ELSE»asList«ENDIF»();
    '''

    def private String publicMethods(Routine routine) '''
        «routine.documentation("Declared on line " + routine.span.line + " of " + origin + ".")»
        «routine.method("public")»
        «IF routine.parameters.exists[type == Int]»

            «routine.documentation("The same, for arguments that fit a long.")»
            «routine.overloadForLongs»
        «ENDIF»
    '''

    def private privateMethods() {
        val methods = new ArrayList<String>
        for (var routine = target.nextUnwritten; routine !== null; routine = target.nextUnwritten) {
            methods.add('''
                «IF routine.documentation.present»
                    «routine.documentation("")»
                «ENDIF»
                «routine.method("private")»
            ''')
        }
        methods
    }

    def private documentation(Routine routine, String otherwise) {
        val lines = routine.documentation.filter[!empty].map[JavaText.comment(it)].orElse(otherwise).lines.toList
        if (lines.size == 1) '''/** «lines.head» */''' else '''
            /**
            «FOR line : lines»
                «" "»* «line»
            «ENDFOR»
             */'''
    }

    def private String method(Routine routine, String visibility) {
        val templates = new ExpressionTemplates(target)
        val names = routine.parameters.map[templates.declare(it)].immutableCopy
        val name = target.method(routine.signature)
        val body = target.bodyOf(routine)
        val List<String> keys = if (names.empty) #[] else #[names.join(", ")]
        '''
            «visibility» static «routine.signature.result.type» «name»(«routine.parameterList(names, false)») {
                «IF routine.isRemembered»
                    return «ExpressionTemplates.application(target.memo + ".call",
                        (#[JavaText.string(name), templates.expression(new Expr.Lambda(#[], body))] + keys).toList)»;
                «ELSE»
                    «templates.statements(body)»
                «ENDIF»
            }
        '''
    }

    def private String overloadForLongs(Routine routine) {
        val templates = new ExpressionTemplates(target)
        val names = routine.parameters.map[templates.declare(it)].immutableCopy
        val name = target.method(routine.signature)
        val arguments = names.indexed.map [
            if (routine.parameters.get(key).type == Int) templates.owner(Int) + ".of(" + value + ")" else value
        ]
        '''
            public static «routine.signature.result.type» «name»(«routine.parameterList(names, true)») {
                return «name»(«arguments.join(", ")»);
            }
        '''
    }

    def private parameterList(Routine routine, List<String> names, boolean withLongs) {
        routine.parameters.indexed.join(", ") [
            (if (withLongs && value.type == Int) "long" else value.type.type) + " " + names.get(key)
        ]
    }

    def private String test(Question question, String name, String verify) {
        val line = question.span.line
        val templates = new ExpressionTemplates(target)
        val window = question.window.map[templates.expression(target.fit(name, it, false))].orElse(Window.type + ".DEFAULT")
        val claim = templates.expression(new Expr.Lambda(#[], target.fit(name, question.body, true)))
        '''
            «IF question.isCheck»
                «IF question.isProof»
                    /** Checks the claim through its window, which is no proof. {@code greedy check} seeks the proof. */
                «ENDIF»
                @«junit("Test")»
                @«junit("DisplayName")»(«JavaText.string("line " + line + ": " + question.title + (if (question.isProof) " (checked through its window, not proved)" else ""))»)
                void «target.newTestName(question)»() {
                    «verify»(«name»());
                }

            «ENDIF»
            static «Result.type» «name»() {
                return «ExpressionTemplates.application(target.budget + (if (question.isCheck) ".check" else ".show"), #[window, claim])»;
            }
        '''
    }

    def private junit(String name) {
        target.type(JUNIT + name)
    }

    def private type(Class<?> type) {
        target.type(type)
    }
}
