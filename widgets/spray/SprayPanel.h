#pragma once

#include <QWidget>

namespace dryfire {

class RecoilPreview;

/// The spray wall under a bar with its title and range.
class SprayPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SprayPanel(RecoilPreview &preview, QWidget *parent = nullptr);
};

} // namespace dryfire
