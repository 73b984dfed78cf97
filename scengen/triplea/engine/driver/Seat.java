import games.strategy.engine.data.Territory;
import games.strategy.engine.data.Unit;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * A player who does what the test says and nothing else.
 *
 * <p>It is a proxy because the engines' player interfaces differ in types but agree in method names. An
 * AI of the engine fights the pending battles and answers whatever the test has no say in.
 */
@SuppressWarnings("unchecked")
final class Seat implements InvocationHandler {
  private final Table table;
  private final Object engineAi;
  private Object bridge;
  private String name;

  Seat(Table table, Object engineAi) {
    this.table = table;
    this.engineAi = engineAi;
  }

  @Override
  public Object invoke(Object self, Method method, Object[] arguments) throws Throwable {
    switch (method.getName()) {
      case "initialize" -> {
        bridge = arguments[0];
        name = Readings.name(arguments[1]);
      }
      case "start" -> {
        Object delegate = Engine.delegateOf(bridge);
        table.playerActs(delegate);
        if (!arguments[0].toString().endsWith("Battle")) {
          return null;
        }
      }
      case "isAi" -> { return false; }
      case "reportMessage", "reportError" -> {
        table.show(List.of(name), arguments[0]);
        return null;
      }
      case "shouldBomberBomb" -> { return ask("bomb", arguments[0], null) != null; }
      case "whatShouldBomberBomb" -> { return target(arguments[0], (Collection<Unit>) arguments[1]); }
      case "selectUnitsQuery" -> {
        return ask("intercept", arguments[0], Readings.census((Collection<Unit>) arguments[1])) == null
            ? new ArrayList<Unit>() : new ArrayList<>((Collection<Unit>) arguments[1]);
      }
      case "scrambleUnitsQuery" -> { return scramble(arguments[0], (Map<Territory, ?>) arguments[1]); }
      case "retreatQuery" -> {
        Territory to = retreat((Boolean) arguments[1], (Territory) arguments[2], (Collection<Territory>) arguments[3]);
        return method.getReturnType() == Optional.class ? Optional.ofNullable(to) : to;
      }
      case "selectCasualties" -> {
        if (table.answers.containsKey("losses")) {
          return losses(method, arguments);
        }
      }
      case "acceptAction" -> { return ask("decline", null, arguments[1]) == null; }
      case "confirmMoveInFaceOfAa" -> { return true; }
      default -> { }
    }
    try {
      return method.invoke(engineAi, arguments);
    } catch (InvocationTargetException thrown) {
      throw thrown.getCause();
    }
  }

  /** Notes the question and gives the test's answer to it, or null. */
  private List<String> ask(String kind, Object where, Object offered) {
    String place = where == null ? null : Readings.name(where);
    table.questions.add(Json.object("kind", kind, "player", name, "where", place, "offered", offered));
    return table.answers.get(kind);
  }

  private Unit target(Object where, Collection<Unit> targets) {
    List<String> wanted = ask("target", where, Readings.census(targets));
    return targets.stream().filter(unit -> wanted == null || wanted.contains(unit.getType().getName()))
        .findFirst().orElseThrow(() -> new IllegalStateException(wanted + " cannot be bombed here"));
  }

  /** As many aircraft as the bases allow, from everywhere or from the territories in the answer. */
  private HashMap<Territory, Collection<Unit>> scramble(Object to, Map<Territory, ?> offers) {
    Map<String, Object> offered = new TreeMap<>();
    HashMap<Territory, Collection<Unit>> chosen = new HashMap<>();
    offers.forEach((from, offer) -> {
      List<Unit> aircraft = new ArrayList<>(Engine.scramblers(offer));
      int most = Math.min(aircraft.size(), Engine.scrambleLimit(offer));
      offered.put(from.getName(), Json.object("aircraft", Readings.census(aircraft), "most", most));
      chosen.put(from, new ArrayList<>(aircraft.subList(0, most)));
    });
    List<String> origins = ask("scramble", to, offered);
    if (origins == null) {
      return null;
    }
    chosen.keySet().removeIf(from -> !origins.isEmpty() && !origins.contains(from.getName()));
    return chosen;
  }

  /** As many as the engine proposes and the same damage, but in the answer's order of unit types. */
  private Object losses(Method method, Object[] arguments) throws ReflectiveOperationException {
    Object proposal = Arrays.stream(arguments)
        .filter(each -> each != null && each.getClass().getSimpleName().startsWith("Casualty")).findFirst().orElseThrow();
    int count = ((Collection<Unit>) proposal.getClass().getMethod("getKilled").invoke(proposal)).size();
    List<Unit> damaged = new ArrayList<>((Collection<Unit>) proposal.getClass().getMethod("getDamaged").invoke(proposal));
    List<String> order = table.answers.get("losses");
    List<Unit> units = new ArrayList<>((Collection<Unit>) arguments[0]);
    units.sort(Comparator.comparing(unit -> order.indexOf(unit.getType().getName())));
    Constructor<?> details = Arrays.stream(method.getReturnType().getConstructors())
        .filter(each -> each.getParameterCount() == 3).findFirst().orElseThrow();
    return details.newInstance(new ArrayList<>(units.subList(0, count)), damaged, false);
  }

  /** Attackers retreat at the first chance unless told to stay, so that a battle without hits ends. */
  private Territory retreat(boolean submerge, Territory site, Collection<Territory> options) {
    if (submerge) {
      List<String> divers = ask("submerge", site, null);
      return divers != null && divers.contains(name) ? site : null;
    }
    boolean attacker = name.equals(Readings.name(table.step().getPlayerId()));
    boolean stay = ask("stay", site, Readings.names(options)) != null;
    return attacker && !stay ? options.iterator().next() : null;
  }
}
