package org.greedy.dsl.certificates;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.greedy.dsl.core.Callee;
import org.greedy.dsl.core.Clause;
import org.greedy.dsl.core.Equation;
import org.greedy.dsl.core.Loops;
import org.greedy.dsl.core.Members;
import org.greedy.dsl.core.Pattern;
import org.greedy.dsl.core.Statement;
import org.greedy.dsl.core.Symbol;
import org.greedy.dsl.core.Term;
import org.greedy.dsl.core.Theory;
import org.greedy.dsl.core.Type;

/**
 * A claim and the declarations that it reaches, without places, layout or inferred kinds. Certificates and sweeps hold
 * digests of this text, so what it writes for an existing form must never change. It needs a deep stack.
 */
final class CanonicalForm implements Term.Visitor<String>, Clause.Visitor<String>, Statement.Visitor<String> {
    private final Map<Symbol, Integer> symbols = new HashMap<>();
    private final Map<Callee, Integer> numbers = new HashMap<>();
    private final List<Statement.Declaration> reached = new ArrayList<>();
    private final Theory theory;
    private final boolean followsLibrary;
    private final String claim;
    private final List<String> lines = new ArrayList<>();

    CanonicalForm(Theory theory, Statement.Query query) {
        this(theory, query.term(), true);
    }

    CanonicalForm(Theory theory, Term term, boolean followsLibrary) {
        this.theory = theory;
        this.followsLibrary = followsLibrary;
        claim = write(term);
        for (int i = 0; i < reached.size(); i++) {
            Statement.Head head = reached.get(i).head();
            lines.add(node(
                    nameOf(head.callee()),
                    head.parameters(),
                    head.callee().parameters(),
                    reached.get(i).accept(this)));
        }
    }

    /** The claim alone, which stays the same when a rule is edited. */
    String claim() {
        return claim;
    }

    String fingerprint() {
        return Digests.of(claim + "\n" + String.join("\n", lines));
    }

    /** In the order in which the claim comes to them. */
    List<Statement.Declaration> declarations() {
        return reached;
    }

    private String node(Object... parts) {
        return write(List.of(parts));
    }

    private String write(Object part) {
        if (part instanceof Term term) {
            return term.accept(this);
        } else if (part instanceof Clause clause) {
            return clause.accept(this);
        } else if (part instanceof Iterable<?> parts) {
            List<String> texts = new ArrayList<>();
            parts.forEach(each -> texts.add(write(each)));
            return "(" + String.join(" ", texts) + ")";
        } else if (part instanceof Optional<?> maybe) {
            return write(maybe.stream().toList());
        } else if (part instanceof Symbol symbol) {
            return symbol.name() + "#" + symbols.computeIfAbsent(symbol, any -> symbols.size());
        } else if (part instanceof Pattern pattern) {
            return write(
                    pattern instanceof Pattern.Vector vector ? vector.parts() : ((Pattern.Single) pattern).symbol());
        } else if (part instanceof Loops loops) {
            return node(loops.levels(), loops.filter());
        } else if (part instanceof Loops.Loop loop) {
            return node(loop.pattern(), loop.repeatsDomain() ? "same" : loop.domain());
        } else if (part instanceof Members members) {
            return node(members.loops(), members.items());
        } else if (part instanceof Type type) {
            // Released certificates have a code as text.
            return node(type.kind() == Type.Kind.CODE ? "TEXT" : type.kind().name(), Optional.ofNullable(type.item()));
        }
        return part.toString();
    }

    /** A number tells apart two declarations of one name, where the name of a file would not survive a move. */
    private String nameOf(Callee callee) {
        boolean isFollowed =
                !callee.isDirect() && (followsLibrary || !callee.source().isPrelude());
        if (isFollowed && numbers.putIfAbsent(callee, reached.size()) == null) {
            reached.add(theory.declarations().get(callee));
        }
        return callee.name() + "@" + (callee.source().isPrelude() ? "library" : numbers.get(callee));
    }

    @Override
    public String numeral(Term.Numeral numeral) {
        return node("number", numeral.digits(), numeral.decimals());
    }

    @Override
    public String bool(Term.Bool bool) {
        return node(bool.value());
    }

    @Override
    public String variable(Term.Variable variable) {
        return write(variable.symbol());
    }

    @Override
    public String call(Term.Call call) {
        return node("call", nameOf(call.callee()), call.arguments());
    }

    @Override
    public String unary(Term.Unary unary) {
        return node(unary.operator().name(), unary.operand());
    }

    @Override
    public String binary(Term.Binary binary) {
        return node(binary.operator(), binary.left(), binary.right());
    }

    @Override
    public String range(Term.Range range) {
        return node(range.isExclusive() ? "..<" : "..", range.low(), range.high());
    }

    @Override
    public String lookUp(Term.LookUp lookUp) {
        return node("at", lookUp.subject(), lookUp.indices());
    }

    @Override
    public String display(Term.Display display) {
        return node(display.isSet() ? "set" : "list", display.items());
    }

    @Override
    public String comprehension(Term.Comprehension comprehension) {
        return node(comprehension.isSet() ? "set-for" : "list-for", comprehension.members());
    }

    @Override
    public String choice(Term.If choice) {
        return node("if", choice.condition(), choice.yes(), choice.no());
    }

    @Override
    public String let(Term.Let let) {
        return node("let", let.pattern(), let.bound(), let.body());
    }

    @Override
    public String quantifier(Term.Quantifier quantifier) {
        return node(quantifier.isUniversal() ? "forall" : "exists", quantifier.loops(), quantifier.claim());
    }

    @Override
    public String text(Term.Text text) {
        return node("text", '"' + text.value() + '"');
    }

    @Override
    public String function(Term.Function function) {
        return node("function", function.parameters(), function.body());
    }

    @Override
    public String apply(Term.Apply apply) {
        return node("apply", apply.function(), apply.arguments());
    }

    @Override
    public String option(Clause.Option option) {
        return node(option.player().name(), option.position(), option.members());
    }

    @Override
    public String parts(Clause.Parts parts) {
        return node("parts", parts.position(), parts.list());
    }

    @Override
    public String setting(Clause.Setting setting) {
        return node(setting.subject().name(), setting.value());
    }

    @Override
    public String neighbourhood(Clause.Neighbourhood neighbourhood) {
        return node("mex", neighbourhood.cell().symbols(), neighbourhood.parts());
    }

    @Override
    public String seeds(Clause.Seeds seeds) {
        return node("seed", seeds.seeds());
    }

    @Override
    public String forbid(Clause.Forbid forbid) {
        return node("forbid", forbid.cell().symbols(), forbid.values());
    }

    @Override
    public String require(Clause.Require require) {
        return node("require", require.table(), require.claim());
    }

    @Override
    public String formula(Clause.Formula formula) {
        return node("value", formula.cell().symbols(), formula.value());
    }

    @Override
    public String move(Clause.Move move) {
        return node(move.splits() ? "split" : "move", move.heap(), move.members());
    }

    @Override
    public String symmetric(Clause.Symmetric symmetric) {
        return node("symmetric");
    }

    @Override
    public String definition(Statement.Definition definition) {
        return node("def", definition.body());
    }

    @Override
    public String library(Statement.Native function) {
        return node("native");
    }

    @Override
    public String law(Statement.Law law) {
        String conclusions = equations("law", law.equations());
        String body =
                law.premises().isEmpty() ? conclusions : node("=>", equations("given", law.premises()), conclusions);
        return law.identity().map(letter -> node("with identity", letter, body)).orElse(body);
    }

    private String equations(String head, List<Equation> equations) {
        return node(
                head,
                equations.stream()
                        .map(equation -> node(word(equation.left()), word(equation.right())))
                        .toList());
    }

    private String word(Equation.Word word) {
        return word.fold(
                Equation.Letter::name,
                element -> node("number", element.number()),
                (product, left, right) -> node(product.operation().name(), left, right));
    }

    @Override
    public String rule(Statement.Rule rule) {
        return node(rule.head().callee().result().kind().name(), rule.clauses());
    }

    @Override
    public String table(Statement.LoadedTable table) {
        return node("cells", table.rows());
    }

    @Override
    public String missingTable(Statement.MissingTable table) {
        return node("missing");
    }
}
