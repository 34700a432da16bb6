#include <boost/math/quadrature/gauss_kronrod.hpp>

double area_under_square(double from, double to) {
  const auto square = [](double x) { return x * x; };
  return boost::math::quadrature::gauss_kronrod<double, 15>::integrate(square, from, to);
}
