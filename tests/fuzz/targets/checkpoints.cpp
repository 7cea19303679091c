// A saved run from a damaged database or an imported file. It may be refused, or end its own match, and nothing worse.
#include "shared/match/inputs.hpp"
#include "tests/fuzz/targets/samples.hpp"
#include "tests/fuzz/targets/targets.hpp"

namespace leyline::fuzz {
namespace {

void resume_state(std::string_view bytes) {
    const Input input{bytes};
    const Sample& like = sample(input.choice);
    try {
        const std::unique_ptr<Match> match = like.rules->restore(input.rest);
        match->apply(seat_dropped_input({}));
        match->apply(seat_taken_input({}, {}));
        for (const std::string& command : like.commands) match->apply(command_input({}, command));
        exercise(*like.rules, *match, Ticks{20});
    } catch (const std::exception&) {
        return;
    }
}

std::vector<std::string> state_seeds() {
    std::vector<std::string> seeds;
    for (std::size_t choice = 0; choice < samples().size(); ++choice) {
        if (const auto& state = sample(choice).state) seeds.push_back(make_input(choice, {*state}));
    }
    return seeds;
}

}  // namespace

Target checkpoints_target() { return {"checkpoints", resume_state, state_seeds}; }

}  // namespace leyline::fuzz
