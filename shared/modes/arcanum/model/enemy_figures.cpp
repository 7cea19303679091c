#include "shared/modes/arcanum/model/enemy_figures.hpp"

#include "shared/modes/arcanum/model/figures.hpp"

namespace leyline::arcanum {
namespace {

Form base_form(const auto& figures) {
    return {.speed = figures.speed(),
            .armour = figures.armour(),
            .resist = figures.resist(),
            .ability = figures.ability().kind() != pb::ABILITY_KIND_NONE ? &figures.ability() : nullptr,
            .phased = figures.phased()};
}

void add_traits(Form& form, double speed_factor, double armour, double resist) {
    form.speed *= speed_factor;
    form.armour += armour;
    form.resist += resist;
    form.fire_resist += resist;
}

}  // namespace

Form form_of(const Board& board, const EnemyTraits& traits) {
    const pb::EnemyKind& kind = *traits.kind;
    const Terms& terms = board.setting.terms;
    Form form = traits.phase == 0 ? base_form(kind) : base_form(kind.later_phases(traits.phase - 1));
    form.fire_resist = kind.has_fire_resist() ? kind.fire_resist() : form.resist;
    form.flies = kind.flies();
    form.climbs = kind.climbs();
    form.hidden = kind.hidden();
    form.rages = kind.rage() > 0;
    form.reacts = kind.has_absorbs() || kind.adaptation() > 0;
    form.restless = kind.hidden() || kind.leap() > 0 || kind.hero_blow_bonus() > 0;
    form.marked = form.reacts || form.ability != nullptr || traits.phase > 0 || barrier_of(board, kind) > 0;
    for (const pb::Affix* affix : traits.affixes) {
        if (affix != nullptr) add_traits(form, 1 + affix->speed(), affix->armour(), affix->resist());
    }
    add_traits(form, terms.enemy_speed, terms.enemy_armour, terms.enemy_resist);
    return form;
}

int barrier_of(const Board& board, const pb::EnemyKind& kind) {
    return static_cast<int>(kind.barrier()) + board.setting.terms.enemy_barrier;
}

double blow_of(const Board& board, const EnemyTraits& traits) {
    const pb::Content& content = board.content();
    return traits.kind->blow() * wave_factor(content, traits.wave) * (traits.elite ? content.elites().blow() : 1);
}

double bounty_of(const Board& board, const EnemyTraits& traits) {
    if (!traits.pays()) return 0;
    return traits.kind->gold() * (traits.elite ? board.content().elites().gold() : 1) * board.setting.terms.income;
}

int leak_of(const Board& board, const EnemyTraits& traits) {
    return static_cast<int>(traits.kind->leak() * (traits.elite ? board.content().elites().leak() : 1));
}

}  // namespace leyline::arcanum
