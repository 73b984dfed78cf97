import games.strategy.engine.data.GameData;
import games.strategy.engine.data.GameStep;
import games.strategy.engine.data.Territory;
import games.strategy.engine.data.Unit;
import games.strategy.engine.data.UnitType;
import games.strategy.engine.framework.GameDataManager;
import games.strategy.engine.framework.ServerGame;
import games.strategy.triplea.delegate.EndRoundDelegate;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One game in progress, and the moment at which it next pauses for the test. */
final class Table {
  static final boolean WINDOW = Boolean.getBoolean("driver.window");
  private static final int ROUNDS_TO_SEARCH = 30;

  final GameData data;
  final Dice dice;
  final Map<String, List<String>> answers = new HashMap<>();
  final List<Object> questions = new ArrayList<>();
  final List<Object> messages = new ArrayList<>();
  /** The step's delegate while a scripted player is being asked to act, otherwise null. */
  Object delegate;

  private final Path mapFolder;
  private final String seats;
  private String when = "next";
  private String wantedStep = "";
  private int wantedRound;
  private int lastRound = Integer.MAX_VALUE;

  private Table(GameData data, Path mapFolder, String seats, Dice dice) {
    this.data = data;
    this.mapFolder = mapFolder;
    this.seats = seats;
    this.dice = dice;
  }

  /** Seats are "script", "human", or the level of the engine's AI. */
  static Table start(Path gameFile, String seats) throws Exception {
    return new Table(Engine.parse(gameFile), gameFile.getParent().getParent(), seats, new Dice());
  }

  /** The same game after a save and a load, which will pause at this same moment. */
  Table reloaded(String newSeats) throws Exception {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    GameDataManager.saveGame(saved, data);
    Table loaded = new Table(Engine.load(new ByteArrayInputStream(saved.toByteArray())), mapFolder, newSeats, dice);
    loaded.answers.putAll(answers);
    if (delegate == null) {
      // The step has not begun, so the engine must not resume it: the history would lack it.
      loaded.data.getProperties().set(ServerGame.GAME_HAS_BEEN_SAVED_PROPERTY, false);
    } else if (newSeats.equals("script")) {
      loaded.when = "during";
      loaded.wantedStep = step().getName();
    }
    return loaded;
  }

  void play() throws Exception {
    ServerGame game = Engine.newGame(data, seats, engineAi -> new Seat(this, engineAi), mapFolder, WINDOW);
    if (!WINDOW) {
      Engine.watch(game, Proxy.newProxyInstance(
          Table.class.getClassLoader(), new Class<?>[] {Engine.DISPLAY}, (self, method, arguments) -> {
            switch (method.getName()) {
              case "reportMessageToAll" -> show(null, arguments[0]);
              case "reportMessageToPlayers" -> show(Readings.names((Collection<?>) arguments[0]), arguments[2]);
              case "equals" -> { return self == arguments[0]; }
              case "hashCode" -> { return System.identityHashCode(self); }
              default -> { }
            }
            return null;
          }));
    }
    game.setRandomSource(dice);
    Engine.beforeEachStep(game, this::stepBegins);
    game.startGame();
    throw new IllegalStateException("the engine ended the game");
  }

  /** When is "before", "during" or "after" a step, the start of a "round", or "never". Round 0 is any. */
  void aimAt(String when, String step, int round) {
    List<String> steps = Readings.stepNames(data);
    if (!step.isEmpty() && !steps.contains(step)) {
      throw new IllegalArgumentException("no step " + step + " among " + steps);
    }
    this.when = when;
    wantedStep = step;
    wantedRound = round;
    lastRound = when.equals("never") ? Integer.MAX_VALUE : round > 0 ? round : round() + ROUNDS_TO_SEARCH;
    dice.allowMore();
    if (!when.equals("before") && delegate == null || when.equals("after")) {
      enterStep();
    }
  }

  /** A scripted player is asked to act in the current step. */
  void playerActs(Object stepDelegate) {
    if (when.equals("acting")) {
      delegate = stepDelegate;
      pause();
      delegate = null;
    }
  }

  private void stepBegins() {
    boolean arrived = switch (when) {
      case "next", "acting" -> true; // "acting": the engine had nothing to ask the player
      case "before" -> isWanted();
      case "round" -> round() >= wantedRound || !winners().isEmpty();
      default -> false;
    };
    if (arrived) {
      pause();
    } else if (round() > lastRound) {
      throw new IllegalStateException("step " + wantedStep + " did not come by round " + lastRound);
    } else {
      enterStep();
    }
  }

  private void enterStep() {
    if (when.equals("during") && isWanted()) {
      when = "acting";
    } else if (when.equals("after") && isWanted()) {
      when = "next";
    }
  }

  private boolean isWanted() {
    return step().getName().equals(wantedStep) && (wantedRound == 0 || wantedRound == round());
  }

  private void pause() {
    Driver.reply(Json.object("step", step().getName(), "round", round(), "acting", delegate != null));
    Driver.serve(this);
  }

  /** Notes a dialog. Null for readers means everyone. */
  void show(List<String> readers, Object text) {
    messages.add(Json.object("readers", readers, "text", text));
  }

  GameStep step() {
    return data.getSequence().getStep();
  }

  int round() {
    return data.getSequence().getRound();
  }

  List<String> winners() {
    for (Object candidate : Engine.delegates(data)) {
      if (candidate instanceof EndRoundDelegate endRound && endRound.getWinners() != null) {
        return Readings.names(endRound.getWinners());
      }
    }
    return List.of();
  }

  Territory territory(String name) {
    return data.getMap().getTerritories().stream().filter(territory -> territory.getName().equals(name))
        .findAny().orElseThrow(() -> new IllegalArgumentException("no territory " + name));
  }

  UnitType unitType(String name) {
    for (UnitType type : data.getUnitTypeList()) {
      if (type.getName().equals(name)) {
        return type;
      }
    }
    throw new IllegalArgumentException("no unit type " + name);
  }

  List<Unit> unitsIn(String territory) {
    return new ArrayList<>(territory(territory).getUnits());
  }

  /** Alternating names and counts, as a map. */
  static Map<String, Integer> counts(List<String> words) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (int i = 0; i < words.size(); i += 2) {
      counts.put(words.get(i), Integer.valueOf(words.get(i + 1)));
    }
    return counts;
  }

  static <T> T required(T found, String what) {
    return Objects.requireNonNull(found, "no " + what);
  }
}
