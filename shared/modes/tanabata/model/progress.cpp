#include "shared/modes/tanabata/model/progress.hpp"

namespace leyline::tanabata {

pb::Progress read_progress(const v1::Profile& profile) {
    pb::Progress progress;
    if (!progress.ParseFromString(std::string{progress_of(profile, kModeId)})) progress.Clear();
    return progress;
}

pb::Record record_of(const pb::Progress& progress, std::string_view difficulty) {
    const auto found = std::ranges::find(progress.records(), difficulty, &pb::Record::difficulty);
    return found != progress.records().end() ? *found : pb::Record{};
}

bool has_finished(const pb::Progress& progress, std::string_view lesson) {
    return std::ranges::find(progress.lessons(), lesson) != progress.lessons().end();
}

pb::BoardRecord record_of(const pb::Content& content, const pb::Progress& progress, const pb::Map& map,
                          const std::string& difficulty) {
    pb::BoardRecord best;
    for (const pb::BoardRecord& record : progress.board_records()) {
        if (record.map() == map.id() && record.difficulty() == difficulty) best = record;
    }
    best.set_map(map.id());
    best.set_difficulty(difficulty);
    if (!keeps_records(content, map)) return best;
    const pb::Record plain = record_of(progress, difficulty);
    if (std::pair{plain.waves(), plain.health()} > std::pair{best.waves(), best.health()}) {
        best.set_waves(plain.waves());
        best.set_health(plain.health());
    }
    best.set_won(best.won() || plain.won());
    best.set_points(std::max(best.points(), plain.waves() * 100));
    return best;
}

bool has_earned(const pb::Progress& progress, std::string_view achievement) {
    return std::ranges::find(progress.achievements(), achievement) != progress.achievements().end();
}

Unlockable unlockable(const pb::Map& map) { return {pb::UNLOCK_KIND_MAP, map.id(), &map.unlock()}; }
Unlockable unlockable(const pb::Modifier& modifier) {
    return {pb::UNLOCK_KIND_MODIFIER, modifier.id(), &modifier.unlock()};
}
Unlockable unlockable(const pb::Opening& opening) { return {pb::UNLOCK_KIND_OPENING, opening.id(), &opening.unlock()}; }

std::vector<Unlockable> unlockables(const pb::Content& content) {
    std::vector<Unlockable> things;
    for (const pb::Map* map : offered_maps(content)) things.push_back(unlockable(*map));
    for (const pb::Modifier& modifier : content.modifiers()) things.push_back(unlockable(modifier));
    for (const pb::Opening& opening : content.openings()) things.push_back(unlockable(opening));
    return things;
}

std::vector<Unlockable> unlocked_by(const pb::Content& content, std::string_view achievement) {
    std::vector<Unlockable> things = unlockables(content);
    std::erase_if(things,
                  [achievement](const Unlockable& thing) { return thing.unlock->achievement() != achievement; });
    return things;
}

// A pack may remove an achievement, or every map before a locked one, and leave nothing out of reach.
Access access_to(const pb::Content& content, const pb::Progress& progress, const Unlockable& thing) {
    const auto is_it = [&thing](const pb::Purchase& each) {
        return each.kind() == thing.kind && each.id() == thing.id;
    };
    const bool always = thing.kind == pb::UNLOCK_KIND_MAP &&
                        (thing.id == default_map(content).id() || find_id(content.maps(), thing.id)->lesson());
    if (always || std::ranges::any_of(progress.purchases(), is_it)) return Access::Open;
    const std::string& feat = thing.unlock->achievement();
    if (find_id(content.achievements(), feat) != nullptr && !has_earned(progress, feat))
        return Access::NeedsAchievement;
    return thing.unlock->essence() > 0 ? Access::ForSale : Access::Open;
}

}  // namespace leyline::tanabata
