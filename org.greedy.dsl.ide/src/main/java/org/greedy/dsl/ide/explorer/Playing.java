package org.greedy.dsl.ide.explorer;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.greedy.dsl.ide.play.Coordinates;
import org.greedy.dsl.ide.play.HeapRules;
import org.greedy.dsl.ide.play.Match;
import org.greedy.dsl.ide.play.Player;
import org.greedy.dsl.ide.play.Rules.Move;
import org.greedy.runtime.Budget;
import org.greedy.runtime.EvaluationError;
import org.greedy.runtime.Int;
import org.greedy.runtime.LimitReached;
import org.greedy.runtime.Window;
import org.greedy.runtime.internal.budget.Context;
import org.greedy.runtime.internal.games.HeapGame;
import org.greedy.runtime.internal.games.Standing;

/**
 * The match in the table view, on the explorer's thread. It outlives the surveys of one game, which change with the
 * layout, and it starts again when the rule changes.
 */
final class Playing {
    private static final int MOST_NAMED = 3;

    private Survey survey;
    private Object rule;
    private boolean isOpen;
    private Player first = Player.YOU;
    /** The position as the user gave it, so that another rule can read it again. */
    private String start = "";

    private Optional<Match<Standing>> match = Optional.empty();
    /** Empty until it has been worked out for the match and the board as they are. */
    private Optional<Turn.Offer> offer = Optional.empty();

    private Optional<String> guess = Optional.empty();
    private String complaint = "";
    private String notice = "";
    private String halt = "";
    private boolean isUnlimited;

    /** Moves that were made under another rule may no longer be legal, so none of them stays. */
    void follow(Survey next, Object nextRule) {
        boolean hasChanged = !nextRule.equals(rule);
        offer = offer.filter(any -> next == survey);
        survey = next;
        rule = nextRule;
        if (hasChanged && match.isPresent()) {
            open();
            start(start);
            complaint = "";
            notice = "The rule has changed, so the game " + (match.isPresent() ? "has started again." : "has ended.");
        }
    }

    void open() {
        isOpen = true;
        match = Optional.empty();
        guess = Optional.empty();
        isUnlimited = false;
        changed();
    }

    void close() {
        open();
        isOpen = false;
    }

    void setFirst(Player player) {
        first = player;
        if (match.isPresent()) {
            start(start);
        }
    }

    /** A mistake leaves the match in hand as it is. */
    void start(String position) {
        if (survey.board() instanceof GameBoard board) {
            HeapRules rules = new HeapRules(board.game());
            try {
                Standing standing = rules.read(position);
                open();
                start = position;
                match = Optional.of(new Match<>(rules, standing, first));
            } catch (Coordinates.Mistake mistake) {
                complaint = mistake.getMessage();
            }
        }
    }

    void pick(Spot spot) {
        if (!(survey.board() instanceof GameBoard board)) {
            return;
        }
        if (match.isEmpty() || match.get().ending().isPresent()) {
            start(board.heapsAt(spot).stream().map(Int::toString).collect(Collectors.joining(" ")));
            return;
        }
        List<Turn.Choice> there = offer.orElse(Turn.Offer.NONE).choices().stream()
                .filter(choice -> choice.spot().equals(Optional.of(spot)))
                .toList();
        if (there.size() == 1) {
            choose(there.get(0));
        } else {
            complaint = offer.isEmpty()
                    ? "It is not your move yet."
                    : new Placement(board, match.get()).whyNot(spot, there.size());
        }
    }

    /** A choice from an earlier turn does nothing, unless it is legal now too. */
    void choose(Turn.Choice choice) {
        match.ifPresent(now -> now.choices().stream()
                .filter(move -> move.instruction().equals(choice.instruction())
                        && move.result().toString().equals(choice.result()))
                .findFirst()
                .ifPresent(move -> {
                    now.play(move);
                    changed();
                }));
    }

    void undo() {
        match.ifPresent(Match::undo);
        changed();
    }

    void hint() {
        match.ifPresent(Match::askForHint);
        complaint = "";
    }

    private void changed() {
        offer = Optional.empty();
        complaint = "";
        notice = "";
        halt = "";
    }

    void stop() {
        isUnlimited = false;
        halt = isBusy() ? "you stopped it" : halt;
    }

    void goOn() {
        isUnlimited = true;
        halt = "";
    }

    private boolean isBusy() {
        return halt.isEmpty()
                && match.filter(now -> now.isBusy() || offer.isEmpty()).isPresent();
    }

    /** Does the next thing that the match waits for, and returns false if there is none. */
    boolean step(UnaryOperator<Budget> watched) {
        if (!isBusy()) {
            return false;
        }
        try {
            offer = watched.apply(Survey.budgetOfStep(isUnlimited)).run(Window.DEFAULT, this::advance);
        } catch (LimitReached | EvaluationError obstacle) {
            halt = obstacle.getMessage();
        }
        return true;
    }

    private Optional<Turn.Offer> advance() {
        Match<Standing> now = match.orElseThrow();
        if (!now.isBusy()) {
            return Optional.of(placement().offer());
        }
        now.advance();
        // A game tells whoever asks for it of any guess behind the values that it has kept.
        HeapGame.of(placement().board().game());
        Context context = Context.current();
        if (context.isProvisional()) {
            guess = context.guess().or(() -> Optional.of("its moves rest on the window"));
        }
        return Optional.empty();
    }

    private Placement placement() {
        return new Placement((GameBoard) survey.board(), match.orElseThrow());
    }

    Scene addedTo(Scene scene) {
        if (!isOpen) {
            return scene;
        }
        Turn.State state = state();
        String doubt = guess.or(survey::provisional)
                .map(why -> "Provisional, so moves and hints may be wrong: " + why + ".")
                .orElse("");
        return scene.with(new Turn(
                state,
                messageOf(state),
                complaint,
                (notice + " " + doubt).strip(),
                match.map(Playing::historyOf).orElse(List.of()),
                match.filter(Match::canUndo).isPresent(),
                offer.orElse(Turn.Offer.NONE),
                match.map(any -> placement().marks()).orElse(Turn.Marks.NONE)));
    }

    private Turn.State state() {
        if (match.isEmpty()) {
            return Turn.State.UNSTARTED;
        }
        return match.get()
                .ending()
                .map(ending -> ending.winner() == Player.YOU ? Turn.State.WON : Turn.State.LOST)
                .orElse(!halt.isEmpty() ? Turn.State.STOPPED : isBusy() ? Turn.State.THINKING : Turn.State.YOURS);
    }

    private String messageOf(Turn.State state) {
        return switch (state) {
            case UNSTARTED ->
                survey.board() instanceof GameBoard
                        ? "Click the cell to start from, or type a position."
                        : survey.board().name() + " is not a game.";
            case THINKING -> "Greedy is thinking…";
            case STOPPED ->
                (match.orElseThrow().choices().isEmpty() ? "The game has paused: " : "There is no hint: ") + halt + ".";
            case WON, LOST -> match.orElseThrow().ending().orElseThrow().words();
            case YOURS -> promptOf(match.orElseThrow());
        };
    }

    private static String promptOf(Match<Standing> match) {
        List<Move<Standing>> history = match.history();
        if (match.hint().isEmpty()) {
            return (history.isEmpty()
                            ? ""
                            : "Greedy chose to "
                                    + history.get(history.size() - 1).instruction() + ". ") + "Your move, from "
                    + match.position() + ".";
        }
        List<Move<Standing>> winning = match.hint().get();
        if (winning.isEmpty()) {
            return "No move wins from " + match.position() + ": it is a P-position.";
        }
        return "To win from " + match.position() + ", move to "
                + winning.stream()
                        .limit(MOST_NAMED)
                        .map(move -> move.result().toString())
                        .collect(Collectors.joining(" or "))
                + (winning.size() > MOST_NAMED ? ", or to another with a star." : ".");
    }

    private static List<Turn.Made> historyOf(Match<Standing> match) {
        List<Turn.Made> made = new ArrayList<>();
        made.add(new Turn.Made(Optional.empty(), "", match.positionAfter(0).toString()));
        for (Move<Standing> move : match.history()) {
            made.add(new Turn.Made(
                    Optional.of(match.playerAfter(made.size() - 1)),
                    move.instruction(),
                    move.result().toString()));
        }
        return List.copyOf(made);
    }
}
