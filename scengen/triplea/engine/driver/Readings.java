import games.strategy.engine.data.GameData;
import games.strategy.engine.data.GameStep;
import games.strategy.engine.data.IAttachment;
import games.strategy.engine.data.Named;
import games.strategy.engine.data.ProductionRule;
import games.strategy.engine.data.Territory;
import games.strategy.engine.data.Unit;
import games.strategy.engine.history.EventChild;
import games.strategy.engine.history.Round;
import games.strategy.engine.history.Step;
import games.strategy.triplea.attachments.AbstractRulesAttachment;
import games.strategy.triplea.attachments.TerritoryAttachment;
import games.strategy.triplea.delegate.DiceRoll;
import games.strategy.triplea.delegate.Die;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.swing.tree.DefaultMutableTreeNode;

/** What a test can see of the game. */
final class Readings {
  private final Table table;
  private final GameData data;

  Readings(Table table) {
    this.table = table;
    data = table.data;
  }

  Object read(List<String> words) throws ReflectiveOperationException {
    String subject = words.size() > 1 ? words.get(1) : "";
    return switch (words.get(0)) {
      case "summary" -> summary(data);
      case "units" -> table.unitsIn(subject).stream().map(Readings::describe).toList();
      case "unplaced" -> census(new ArrayList<>(Engine.player(data, subject).getUnits()));
      case "owners" -> owners();
      case "production" -> TerritoryAttachment.getProduction(table.territory(subject));
      case "cash" -> Engine.player(data, subject).getResources().getQuantity("PUs");
      case "stock" -> Engine.player(data, subject).getResources().getQuantity(words.get(2));
      case "technologies" -> names(Engine.technologies(data, subject));
      case "relationship" -> name(data.getRelationshipTracker()
          .getRelationshipType(Engine.player(data, subject), Engine.player(data, words.get(2))));
      case "switch" -> isOn(Engine.player(data, subject).getAttachment(words.get(2)));
      case "offers" -> offers(subject);
      case "tooltip" -> Engine.tooltip(table.unitType(subject), data, words.get(2));
      case "history" -> history();
      case "messages" -> table.messages;
      case "questions" -> table.questions;
      case "rolls" -> table.dice.rolled;
      case "winners" -> table.winners();
      default -> throw new IllegalArgumentException("unknown reading: " + words.get(0));
    };
  }

  static Object summary(GameData data) {
    var players = data.getPlayerList().getPlayers();
    List<Object> unitTypes = new ArrayList<>();
    data.getUnitTypeList().forEach(unitTypes::add);
    return Json.object(
        "name", data.getGameName(),
        "territories", names(data.getMap().getTerritories()),
        "players", names(players.stream().filter(player -> !player.isHidden()).toList()),
        "hidden_players", names(players.stream().filter(player -> player.isHidden()).toList()),
        "unit_types", names(unitTypes),
        "steps", stepNames(data));
  }

  static List<String> stepNames(GameData data) {
    List<String> names = new ArrayList<>();
    for (GameStep step : data.getSequence()) {
      names.add(step.getName());
    }
    return names;
  }

  static String name(Object thing) {
    return thing instanceof IAttachment attachment ? attachment.getName() : ((Named) thing).getName();
  }

  static List<String> names(Collection<?> things) {
    return things.stream().map(Readings::name).sorted().toList();
  }

  static Map<String, Integer> census(Collection<Unit> units) {
    Map<String, Integer> counts = new TreeMap<>();
    units.forEach(unit -> counts.merge(unit.getType().getName(), 1, Integer::sum));
    return counts;
  }

  private static Object describe(Unit unit) {
    return Json.object(
        "type", unit.getType().getName(), "owner", unit.getOwner().getName(), "damage", Engine.damage(unit),
        "hits", unit.getHits(), "movement_left", Engine.movementLeft(unit), "aboard", Engine.carrierOf(unit) != null);
  }

  private static Object isOn(IAttachment condition) throws ReflectiveOperationException {
    Method getter = AbstractRulesAttachment.class.getDeclaredMethod("getSwitch"); // not public in today's engine
    getter.setAccessible(true);
    return getter.invoke(condition);
  }

  private Object owners() {
    Map<String, String> owners = new TreeMap<>();
    for (Territory territory : data.getMap().getTerritories()) {
      owners.put(territory.getName(), territory.getOwner().isNull() ? null : territory.getOwner().getName());
    }
    return owners;
  }

  /** The purchase window: what each rule yields, and its price. */
  private Object offers(String player) {
    Map<String, Object> offers = Json.object();
    var frontier = Engine.player(data, player).getProductionFrontier();
    for (ProductionRule rule : frontier == null ? List.<ProductionRule>of() : frontier.getRules()) {
      offers.put(String.join(" + ", names(rule.getResults().keySet())), rule.getCosts().getInt(Engine.money(data)));
    }
    return offers;
  }

  private Object history() throws ReflectiveOperationException {
    List<Object> entries = new ArrayList<>();
    int round = 0;
    String step = "";
    for (Object node : Collections.list(((DefaultMutableTreeNode) data.getHistory().getRoot()).preorderEnumeration())) {
      if (node instanceof Round next) {
        round = next.getRoundNo();
      } else if (node instanceof Step next) {
        step = next.getStepName();
      } else if (node != data.getHistory().getRoot()) {
        entries.add(Json.object("round", round, "step", step, "text", node.toString(), "dice", dice(node)));
      }
    }
    return entries;
  }

  private static List<Object> dice(Object node) throws ReflectiveOperationException {
    List<Object> dice = new ArrayList<>();
    if (node instanceof EventChild child && child.getRenderingData() instanceof DiceRoll roll) {
      Method strength = Die.class.getDeclaredMethod("getRolledAt"); // not public in 1.9
      strength.setAccessible(true);
      for (int i = 0; i < roll.size(); i++) {
        Die die = roll.getDie(i);
        dice.add(Json.object(
            "face", die.getValue() + 1, "strength", strength.invoke(die), "hit", die.getType() == Die.DieType.HIT));
      }
    }
    return dice;
  }
}
