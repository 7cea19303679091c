#include <gtest/gtest.h>

#include <algorithm>

#include "tests/fuzz/targets/samples.hpp"

namespace leyline::fuzz {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

void set_number(Message& message, const FieldDescriptor& field, double value) {
    const auto& access = *message.GetReflection();
    const auto whole = static_cast<std::uint32_t>(std::clamp(value, 0.0, 999'999'999.0));
    if (field.cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE) {
        field.is_repeated() ? access.SetRepeatedDouble(&message, &field, 0, value)
                            : access.SetDouble(&message, &field, value);
    } else {
        field.is_repeated() ? access.SetRepeatedUInt32(&message, &field, 0, whole)
                            : access.SetUInt32(&message, &field, whole);
    }
}

// Sets each number of a save to its extremes, one at a time. Of a list it takes the first entry.
class Spoiler {
public:
    explicit Spoiler(const Sample& taken) : rules_(*taken.rules) {
        const std::string type = "leyline.v1." + std::string{rules_.mode().id()} + ".State";
        const auto* descriptor = google::protobuf::DescriptorPool::generated_pool()->FindMessageTypeByName(type);
        state_.reset(google::protobuf::MessageFactory::generated_factory()->GetPrototype(descriptor)->New());
        EXPECT_TRUE(state_->ParseFromString(*taken.state));
        spoil(*state_);
    }

    int refused = 0;
    int played = 0;

private:
    void spoil(Message& message) {
        const auto& access = *message.GetReflection();
        for (int i = 0; i < message.GetDescriptor()->field_count(); ++i) {
            const FieldDescriptor& field = *message.GetDescriptor()->field(i);
            if (field.is_repeated() && access.FieldSize(message, &field) == 0) continue;
            if (field.cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE ||
                field.cpp_type() == FieldDescriptor::CPPTYPE_UINT32) {
                spoil_number(message, field);
            } else if (field.message_type() != nullptr && field.is_repeated()) {
                spoil(*access.MutableRepeatedMessage(&message, &field, 0));
            } else if (field.message_type() != nullptr && access.HasField(message, &field)) {
                spoil(*access.MutableMessage(&message, &field));
            }
        }
    }

    void spoil_number(Message& message, const FieldDescriptor& field) {
        const std::unique_ptr<Message> sound{message.New()};
        for (const double extreme : {-1e29, 1e29}) {
            sound->CopyFrom(message);
            set_number(message, field, extreme);
            const std::string spoilt = state_->SerializeAsString();
            message.GetReflection()->SwapFields(&message, sound.get(), {&field});
            try {
                exercise(rules_, *rules_.restore(spoilt), Ticks{90});
                ++played;
            } catch (const std::runtime_error&) {
                ++refused;
            }
        }
    }

    const Rules& rules_;
    std::unique_ptr<Message> state_;
};

TEST(ExtremeSaves, AreRefusedOrPlayOnWithoutHangingOrCrashing) {
    for (const Sample& taken : samples()) {
        if (!taken.state) continue;
        const Spoiler spoiler{taken};
        EXPECT_GT(spoiler.refused, 5);
        EXPECT_GT(spoiler.played, 5);
    }
}

}  // namespace
}  // namespace leyline::fuzz
