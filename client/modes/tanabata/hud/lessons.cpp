#include "client/modes/tanabata/hud/lessons.hpp"

#include "client/modes/tanabata/hud/lesson_places.hpp"
#include "shared/modes/tanabata/model/crafting.hpp"
#include "shared/modes/tanabata/model/figures.hpp"

namespace leyline::tanabata::front {
namespace {

using Test = std::function<bool(const Board&, const PlayerActions&)>;
using Lesson = client::Lesson<Board, PlayerActions, Hex>;
using Step = Lesson::Step;

// A stage is one phase of one round, which is counted from 1.
client::Stages in(int round, pb::Phase phase) {
    const int stage = round * pb::Phase_ARRAYSIZE + phase;
    return {stage, stage};
}

Test placed(int count) {
    return [count](const Board& board, const PlayerActions& /*actions*/) { return board.standing.placed >= count; };
}

Test did(bool PlayerActions::* action) {
    return [action](const Board& /*board*/, const PlayerActions& actions) { return actions.*action; };
}

bool miner_placed(const Board& board, const PlayerActions& /*actions*/) { return !board.standing.miner_next; }
bool hurried(const Board& board, const PlayerActions& /*actions*/) { return game_speed(board) > 1; }
bool keeps_used(const Board& board, const PlayerActions& /*actions*/) {
    return keeps_left(board) == 0 || !tower_to_keep(board);
}

std::optional<Hex> newest_tower(const Board& board, const std::function<bool(const Tower&)>& fits) {
    const auto found = std::find_if(board.towers.rbegin(), board.towers.rend(), fits);
    return found != board.towers.rend() ? std::optional{found->hex} : std::nullopt;
}

template <Role Wanted>
std::optional<Hex> newest(const Board& board) {
    return newest_tower(board, [](const Tower& tower) { return tower.kind->role == Wanted; });
}

bool keep_left_for_a_gem(const Board& board, const PlayerActions& /*actions*/) {
    const auto marked_miner = [](const Tower& tower) { return tower.marked && tower.kind->role == Role::Miner; };
    return std::ranges::count_if(board.towers, marked_miner) < static_cast<int>(board.content().rounds().keeps());
}

bool nothing_to_craft(const Board& board, const PlayerActions& /*actions*/) {
    return std::ranges::none_of(prospects(board),
                                [](const Prospect& each) { return each.refusal == pb::REFUSAL_NONE; });
}

Test or_nothing_to_craft(Test test) {
    return [either = std::move(test)](const Board& board, const PlayerActions& actions) {
        return either(board, actions) || nothing_to_craft(board, actions);
    };
}

constexpr pb::Phase kBuild = pb::PHASE_BUILD;
constexpr pb::Phase kSelect = pb::PHASE_SELECTION;
constexpr pb::Phase kWave = pb::PHASE_WAVE;

std::vector<Step> rounds_steps() {
    return {{in(1, kBuild), "first_tower", placed(1), place_for_gem},
            {in(1, kBuild), "second_tower", placed(2), place_for_gem},
            {in(1, kBuild), "block", {}, place_for_detour},
            {in(1, kSelect), "first_keep", keeps_used, tower_to_keep},
            {in(1, kSelect), "first_start", {}, nullptr, "phase"},
            {in(1, kWave), "dark", did(&PlayerActions::inspected_tower), newest<Role::Attack>},
            {in(1, kWave), "leak", hurried, nullptr, "speed.4"},
            {in(1, kWave), "miner_soon"},
            {in(2, kBuild), "first_miner", miner_placed, place_for_miner},
            {in(2, kBuild), "chain", {}, place_for_gem},
            {in(2, kSelect), "slow_down", std::not_fn(hurried), nullptr, "speed.1"},
            {in(2, kWave), "fire"}};
}

std::vector<Step> power_steps() {
    return {{in(1, kBuild), "costly", placed(1), place_for_miner},
            {in(1, kBuild), "beside", placed(2), place_for_gem},
            {in(1, kBuild), "second_miner", placed(3), place_for_miner},
            {in(1, kBuild), "beside", placed(4), place_for_gem},
            {in(1, kBuild), "one_network", did(&PlayerActions::inspected_miner), newest<Role::Miner>},
            {in(1, kSelect), "unmark", keep_left_for_a_gem, newest<Role::Miner>},
            {in(1, kWave), "drain", {}, nullptr, "ore"},
            {in(2, kBuild), "refill", placed(1), place_for_miner},
            {in(2, kSelect), "unmark", keep_left_for_a_gem, newest<Role::Miner>},
            {in(2, kWave), "scarce"}};
}

std::vector<Step> mazes_steps() {
    return {{in(1, kBuild), "blueprint", miner_placed, place_on_blueprint},
            {in(1, kBuild), "first_wall", {}, place_on_blueprint},
            {in(1, kSelect), "harden", keeps_used, tower_to_keep},
            {in(1, kWave), "enemy", did(&PlayerActions::inspected_enemy)},
            {in(2, kBuild), "second_wall", miner_placed, place_on_blueprint},
            {in(2, kBuild), "never_sealed", {}, place_on_blueprint},
            {in(2, kSelect), "cut_chain", keeps_used, tower_to_keep},
            {in(2, kWave), "mvp"},
            {in(3, kBuild), "third_wall", miner_placed, place_on_blueprint},
            {in(3, kBuild), "reshape", {}, place_on_blueprint},
            {in(3, kWave), "own_maze", {}, nullptr, "blueprints"}};
}

std::vector<Step> recipes_steps() {
    const Test book_used = [](const Board& /*board*/, const PlayerActions& actions) {
        return actions.book_open || actions.recipe_chosen;
    };
    std::vector<Step> steps{{in(1, kBuild), "dealt", miner_placed, place_for_miner},
                            {in(1, kBuild), "ingredients", {}, place_for_gem},
                            {in(1, kWave), "crafted"},
                            {in(2, kBuild), "merges", miner_placed, place_for_miner}};
    for (const int round : {1, 2, 3}) {
        steps.push_back({in(round, kSelect), round == 1 ? "open_book" : "book_again", or_nothing_to_craft(book_used),
                         nullptr, "book"});
        steps.push_back({in(round, kSelect), "choose_recipe", or_nothing_to_craft(did(&PlayerActions::recipe_chosen)),
                         nullptr, "recipe.0"});
        steps.push_back({in(round, kSelect), "choose_place", nothing_to_craft});
    }
    return steps;
}

std::vector<Step> tactics_steps() {
    return {{in(1, kBuild), "camera",
             [](const Board& board, const PlayerActions& actions) {
                 return actions.moved_camera || board.standing.placed > 0;
             }},
            {in(2, kBuild), "next_wave", did(&PlayerActions::read_next_wave), nullptr, "wave.0"},
            {in(3, kBuild), "plan", placed(2)},
            {in(4, kBuild), "levels", placed(2)},
            {in(6, kBuild), "shields", placed(2), nullptr, "wave.0"},
            {in(10, kBuild), "boss_next", placed(2)}};
}

// What any round of the guided lessons asks for, where they have nothing new to say.
std::vector<Step> routine(int round) {
    return {{in(round, kBuild), "miner", miner_placed, place_for_miner},
            {in(round, kBuild), "more", {}, place_for_gem},
            {in(round, kSelect), "keep", keeps_used, tower_to_keep},
            {in(round, kSelect), "start", {}, nullptr, "phase"},
            {in(round, kWave), "hurry", hurried, nullptr, "speed.4"}};
}

std::vector<Step> steps_of(pb::Topic topic, int round) {
    if (topic == pb::TOPIC_TACTICS) return tactics_steps();
    std::vector<Step> steps;
    if (topic == pb::TOPIC_ROUNDS) steps = rounds_steps();
    if (topic == pb::TOPIC_POWER) steps = power_steps();
    if (topic == pb::TOPIC_MAZES) steps = mazes_steps();
    if (topic == pb::TOPIC_RECIPES) steps = recipes_steps();
    std::ranges::move(routine(round), std::back_inserter(steps));
    return steps;
}

}  // namespace

std::optional<Hint> hint_for(const Board& board, const PlayerActions& actions) {
    if (!board.setting.map->lesson()) return std::nullopt;
    const int round = board.standing.phase_number / 3 + 1;
    const Lesson lesson{.steps = steps_of(board.setting.map->look().teaches(), round), .needs_places = true};
    return lesson.hint(in(round, board.standing.phase).first, board, actions);
}

const pb::Map* lesson_after(const pb::Content& content, std::string_view id) {
    const auto& maps = content.maps();
    const auto present = std::ranges::find(maps, id, &pb::Map::id);
    if (present == maps.end()) return nullptr;
    const auto next = std::ranges::find_if(std::next(present), maps.end(), &pb::Map::lesson);
    return next != maps.end() ? &*next : nullptr;
}

}  // namespace leyline::tanabata::front
