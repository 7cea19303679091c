#include "shared/match/stock_changes.hpp"

#include <google/protobuf/message.h>

namespace leyline {
namespace {

void drop_looks(google::protobuf::Message& message) {
    const auto& access = *message.GetReflection();
    std::vector<const google::protobuf::FieldDescriptor*> given;
    access.ListFields(message, &given);
    for (const auto* field : given) {
        if (field->name() == "look") {
            access.ClearField(&message, field);
        } else if (field->message_type() != nullptr && field->is_repeated()) {
            for (int i = 0; i < access.FieldSize(message, field); ++i) {
                drop_looks(*access.MutableRepeatedMessage(&message, field, i));
            }
        } else if (field->message_type() != nullptr) {
            drop_looks(*access.MutableMessage(&message, field));
        }
    }
}

std::unique_ptr<google::protobuf::Message> without_looks(const Rules& rules) {
    auto content = rules.mode().blank_content();
    content->ParseFromString(rules.pack().content());
    drop_looks(*content);
    return content;
}

// Packs add at the end of a list. An entry of these lists does nothing until a map that uses it is chosen.
void drop_new_maps(google::protobuf::Message& content, const google::protobuf::Message& stock) {
    const auto& access = *content.GetReflection();
    for (const char* name : {"maps", "enemies", "patterns"}) {
        const auto* list = content.GetDescriptor()->FindFieldByName(name);
        while (list != nullptr && access.FieldSize(content, list) > access.FieldSize(stock, list)) {
            access.RemoveLast(&content, list);
        }
    }
}

}  // namespace

StockChanges compare_with_stock(const Rules& rules) {
    const auto stock = without_looks(*load_rules(rules.mode()));
    const auto content = without_looks(rules);
    if (content->SerializeAsString() == stock->SerializeAsString()) return StockChanges::None;
    drop_new_maps(*content, *stock);
    return content->SerializeAsString() == stock->SerializeAsString() ? StockChanges::NewMaps : StockChanges::Rules;
}

}  // namespace leyline
