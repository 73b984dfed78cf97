import games.strategy.engine.data.ProductionRule;
import games.strategy.engine.data.RepairRule;
import games.strategy.engine.data.Route;
import games.strategy.engine.data.Territory;
import games.strategy.engine.data.Unit;
import games.strategy.engine.data.UnitType;
import games.strategy.triplea.delegate.remote.IAbstractMoveDelegate;
import games.strategy.triplea.delegate.remote.IAbstractPlaceDelegate;
import games.strategy.triplea.delegate.remote.IMoveDelegate;
import games.strategy.triplea.delegate.remote.IPoliticsDelegate;
import games.strategy.triplea.delegate.remote.IPurchaseDelegate;
import games.strategy.triplea.delegate.remote.ITechDelegate;
import games.strategy.triplea.delegate.remote.IUserActionDelegate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a player does in a step. Each order gives null when it is accepted, or else the refusal. */
final class Orders {
  private final Table table;
  private final Object delegate;

  Orders(Table table) {
    this.table = table;
    delegate = Table.required(table.delegate, "player is being asked to act: the engine skipped the step");
  }

  Object give(List<String> words) {
    List<String> rest = words.subList(1, words.size());
    return switch (words.get(0)) {
      case "buy" -> buy(Table.counts(rest));
      case "repair" -> repair(rest.get(0), rest.get(1), Integer.parseInt(rest.get(2)));
      case "place" -> place(rest.get(0), Table.counts(rest.subList(1, rest.size())));
      case "placeable" -> placeable(rest.get(0));
      case "move" -> {
        int end = 1 + Integer.parseInt(rest.get(0));
        yield move(rest.subList(1, end), Table.counts(rest.subList(end, rest.size())));
      }
      case "undo" -> {
        IAbstractMoveDelegate<?> moves = (IAbstractMoveDelegate<?>) delegate;
        yield moves.undoMove(moves.getMovesMade().size() - 1);
      }
      case "research" -> ((ITechDelegate) delegate).rollTech(Integer.parseInt(rest.get(0)), null, 0, null).getErrorString();
      case "actions" -> Readings.names(delegate instanceof IPoliticsDelegate politics
          ? politics.getValidActions() : ((IUserActionDelegate) delegate).getValidActions());
      case "act" -> act(rest.get(0));
      default -> throw new IllegalArgumentException("unknown order: " + words.get(0));
    };
  }

  /** Like the purchase window, this offers only the player's frontier: the delegate would sell anything. */
  private String buy(Map<String, Integer> wanted) {
    Map<ProductionRule, Integer> basket = new LinkedHashMap<>();
    for (String name : wanted.keySet()) {
      UnitType type = table.unitType(name);
      Optional<ProductionRule> rule = table.step().getPlayerId().getProductionFrontier().getRules().stream()
          .filter(offer -> offer.getResults().getInt(type) > 0).findFirst();
      if (rule.isEmpty()) {
        return name + " is not on offer";
      }
      basket.put(rule.get(), wanted.get(name));
    }
    return ((IPurchaseDelegate) delegate).purchase(Engine.integerMap(basket));
  }

  private String repair(String where, String type, int points) {
    Unit unit = pick(table.unitsIn(where), Map.of(type, 1)).get(0);
    var frontier = table.step().getPlayerId().getRepairFrontier();
    for (RepairRule rule : frontier == null ? List.<RepairRule>of() : frontier.getRules()) {
      if (rule.getResults().getInt(unit.getType()) > 0) {
        var basket = new HashMap<>(Map.of(unit, Engine.integerMap(Map.of(rule, points))));
        return ((IPurchaseDelegate) delegate).purchaseRepair(basket);
      }
    }
    return "repairs to " + type + " are not on offer";
  }

  private String place(String where, Map<String, Integer> wanted) {
    List<Unit> units = pick(new ArrayList<>(table.step().getPlayerId().getUnits()), wanted);
    Object refusal = ((IAbstractPlaceDelegate) delegate)
        .placeUnits(units, table.territory(where), IAbstractPlaceDelegate.BidMode.NOT_BID);
    return (String) (refusal instanceof Optional<?> maybe ? maybe.orElse(null) : refusal);
  }

  /** What the placement panel offers when this space is clicked. */
  private Object placeable(String where) {
    List<Unit> held = new ArrayList<>(table.step().getPlayerId().getUnits());
    var offer = ((IAbstractPlaceDelegate) delegate).getPlaceableUnits(held, table.territory(where));
    return Readings.census(offer.isError() || offer.getMaxUnits() == 0 ? List.of() : offer.getUnits());
  }

  /** Ships take their cargo along, and land units that go to sea board the transports there. */
  private String move(List<String> names, Map<String, Integer> wanted) {
    List<Territory> path = new ArrayList<>(names.stream().map(table::territory).toList());
    List<Unit> present = table.unitsIn(names.get(0));
    List<Unit> units = pick(present, wanted);
    for (Unit unit : present) {
      if (units.contains(Engine.carrierOf(unit)) && !units.contains(unit)) {
        units.add(unit);
      }
    }
    Route route = new Route(path);
    List<Unit> transports = new ArrayList<>();
    if (!route.getStart().isWater() && route.getEnd().isWater()) {
      transports.addAll(table.unitsIn(route.getEnd().getName()));
      transports.removeIf(ship -> ship.getUnitAttachment().getTransportCapacity() <= 0);
    }
    return Engine.move((IMoveDelegate) delegate, units, route, transports, airlifts(units));
  }

  /** Each air transport takes one of the units that can be dropped. */
  private static Map<Unit, Collection<Unit>> airlifts(List<Unit> units) {
    Map<Unit, Collection<Unit>> loads = new HashMap<>();
    var passengers = units.stream().filter(Engine::canBeDropped).iterator();
    for (Unit unit : units) {
      if (Engine.dropsTroops(unit) && passengers.hasNext()) {
        loads.put(unit, new ArrayList<>(List.of(passengers.next())));
      }
    }
    return loads;
  }

  private String act(String name) {
    if (delegate instanceof IPoliticsDelegate politics) {
      var action = politics.getValidActions().stream().filter(offer -> offer.getName().equals(name)).findAny();
      action.ifPresent(politics::attemptAction);
      return action.isPresent() ? null : name + " is not on offer";
    }
    IUserActionDelegate actions = (IUserActionDelegate) delegate;
    var action = actions.getValidActions().stream().filter(offer -> offer.getName().equals(name)).findAny();
    action.ifPresent(actions::attemptAction);
    return action.isPresent() ? null : name + " is not on offer";
  }

  /** The acting player's units of these types, those with the most movement left first. */
  private List<Unit> pick(Collection<Unit> from, Map<String, Integer> wanted) {
    List<Unit> picked = new ArrayList<>();
    wanted.forEach((type, count) -> {
      List<Unit> found = from.stream()
          .filter(unit -> unit.getOwner().equals(table.step().getPlayerId()) && unit.getType().getName().equals(type))
          .sorted(Comparator.comparingInt(Engine::movementLeft).reversed()).limit(count).toList();
      if (found.size() < count) {
        throw new IllegalArgumentException("wanted " + count + " " + type + " from " + Readings.census(from));
      }
      picked.addAll(found);
    });
    return picked;
  }
}
